verdict-won-cleanly = Ganaste, y casi sin regalar nada.
verdict-won-despite-slips = Ganaste, y las cartas te perdonaron algún desliz.
verdict-won-with-joker = Ganaste con ayuda de un comodín.
verdict-lost-by-cards = Esta la perdieron las cartas, no tú.
verdict-lost-by-both = Las cartas lo pusieron difícil, pero con mejores jugadas había opciones.
verdict-lost-by-play = Esta se escapó: tus jugadas costaron más que las cartas.
verdict-stopped-early = Paraste cuando aún podías ganar.
verdict-unfinished = Esta partida no se ha jugado hasta el final.

accuracy = Precisión
with-accuracy = { $verdict } Precisión: { SHARE($accuracy) }.
accuracy-means = La suerte es lo que las cartas nuevas hicieron con tu probabilidad de ganar, y la pérdida, lo que cedieron tus jugadas. La precisión es cuánto conservaste de la probabilidad en juego al decidir, según las cartas que podías ver. Seguir las pistas da el 100 %.

moments = Vale la pena repasar
no-moments = Ninguna jugada tuya costó mucho.
moment-move = Jugada { $number }
moment-yours = La tuya: { $move }
moment-better = Mejor: { $move }
moment-chances = { $better } era mejor: { SHARE($betterChance) } de ganar, frente al { SHARE($chance) } de { $move }.
moment-chance = { SHARE($chance) } de ganar
moment-open = Ver
starts-run = Después de { $better }, puedes seguir con { $cards }.
longer-run =
    { $against ->
        [0] { $better } inicia una serie de { $count } cartas.
       *[other] { $better } inicia una serie de { $count } cartas, y { $move }, una de solo { $against }.
    }
turns-up-more =
    { $against ->
        [0] { $better } descubre { $count ->
            [one] una carta
           *[other] { $count } cartas
        }, y { $move } no descubre ninguna.
       *[other] { $better } descubre { $count } cartas, y { $move }, solo { $against }.
    }
frees = { $better } libera { $cards }.
covers-more =
    { $against ->
        [0] { $better } bloquea otras cartas, y { $move } no bloquea ninguna.
       *[other] { $better } bloquea { $count } cartas, y { $move }, solo { $against }.
    }
keeps-link =
    { $count ->
        [one] Convenía guardar { $move }: 1 carta de la mesa podía ir detrás más tarde.
       *[other] Convenía guardar { $move }: { $count } cartas de la mesa podían ir detrás más tarde.
    }
keeps-card =
    { $count ->
        [0] Convenía guardar { $move } para otra serie.
        [one] { $move } podía esperar: también encaja en 1 carta aún sin ver.
       *[other] { $move } podía esperar: también encaja en { $count } cartas aún sin ver.
    }
saves-draw = { $better } quita una carta sin gastar ninguna del mazo.

step-good = { $move } fue una buena elección.
step-close = { $move } valía casi tanto como { $better }.
step-forced = { $move } era la única jugada.
step-tried = { $move } no cuenta, porque se deshizo.
step-informed = { $move } no se evalúa: al deshacer ya habías visto cartas por venir.
step-joker = Los comodines no se evalúan.
step-undo = Se deshizo la última jugada.
step-resign = Paraste aquí.
step-unjudged = Esta partida es demasiado larga para evaluar cada jugada.
luck-good = La carta nueva trajo suerte: subió tu probabilidad al { SHARE($chance) }.
luck-bad = La carta nueva trajo mala suerte: bajó tu probabilidad al { SHARE($chance) }.

chance =
    { $jokers ->
        [left] Probabilidad de ganar sin comodín
       *[none] Probabilidad de ganar
    }
chance-is = { $name }: { SHARE($chance) }
graph-described = Empezó en { SHARE($first) }, llegó a un máximo de { SHARE($highest) } y terminó en { SHARE($last) }.
key-luck = Suerte
key-cost = Pérdida
graph-start = El reparto
graph-end = El final

progress = Jugadas estudiadas
step-through = Paso a paso
all-known = Con todo a la vista
all-cards = Ver todas
summary = Resumen
stock-shown =
    { $count ->
        [0] El mazo está vacío
       *[other] Por robar:
    }
stock-described = El mazo, empezando por la próxima carta

coach-result =
    { $outcome ->
        [won] El maestro ganó este reparto con { $score }.
       *[lost] El maestro perdió este reparto con { $score }.
    }

finish-title = ¿Terminar esta partida?
finish-warning =
    { $count ->
        [one] Aún queda 1 carta en la mesa. La partida cuenta como derrota, y conservas tu puntuación.
       *[other] Aún quedan { $count } cartas en la mesa. La partida cuenta como derrota, y conservas tu puntuación.
    }
finish-yes = Terminar
finish-no = Seguir jugando

page-title = { $game } · Longrun
site-name = Longrun
door-friends = Amigos
door-dailies = Diaria
door-rules = Reglas
door-menu = Menú
house-subtitle = Reglas de la casa · { $subtitle }
dismiss = Cerrar
score = Puntos
strokes = Golpes
run = Serie
next-card = Próxima
time = Tiempo
waiting = Enviando…

new = Nueva
hint = Pista
joker = Comodín
joker-used = usado
undo = Deshacer
redo = Rehacer
finish = Terminar con estos puntos

play-ranks = Juega { $ranks }
play-any = Juega cualquier carta libre
draw-now = Nada encaja. Toca el mazo para robar.
stuck = No hay carta que jugar ni robar.
stuck-with-joker = Nada encaja. Con un comodín puedes seguir.
stuck-with-undo = Nada encaja. Deshaz, o termina con derrota.
won = Ganaste.
lost = Fin de la partida.

face-down = Esa carta está boca abajo. Se descubre al jugar las que la cubren.
tapped-waste = Ese es el descarte. Juega encima una carta libre.
dropped-elsewhere = Para jugar una carta, suéltala en el descarte o solo tócala.
no-such-rank = Ninguna carta libre es { $rank }.
nothing-to-redo = No hay nada que rehacer.
seeking-hint = Buscando una pista…
no-hint-when-over = La partida terminó, así que no hay jugada que sugerir.

tableau =
    { $count ->
        [one] Mesa, 1 carta
       *[other] Mesa, { $count } cartas
    }
stock =
    { $count ->
        [one] Robar: 1 carta en el mazo
       *[other] Robar: { $count } cartas en el mazo
    }
waste = Descarte: { $card }
waste-counts = Muestra cuántas cartas de cada valor has visto
waste-empty = vacío
waste-joker = comodín
place =
    { $shape ->
        [columns] columna { $place }
       *[peaks] fila { $row }, lugar { $place }
    }
slot =
    { $state ->
        [face-down] carta boca abajo, { place }
        [covered] { $card }, carta cubierta, { place }
        [playable] { $card }, jugable, { place }
       *[exposed] { $card }, { place }
    }

said-played = Jugaste: { $card }. Serie de { $run }.
said-turned = Se descubre: { $card }.
said-drew = Robaste: { $card }. En el mazo: { $stock }.
said-joker = Jugaste un comodín.
said-undone =
    { $move ->
        [draw] Deshiciste el robo.
        [joker] Retiraste el comodín.
       *[card] Retiraste: { $card }.
    }
said-went-back =
    { $count ->
        [one] Retrocediste 1 jugada.
       *[other] Retrocediste { $count } jugadas.
    }
said-moves =
    { $count ->
        [one] Se hizo 1 jugada.
       *[other] Se hicieron { $count } jugadas.
    }
said-cleared =
    { $shape ->
        [peaks] Pirámide { $number } despejada.
        [drawn] Parte { $number } despejada.
       *[columns] Columna { $number } despejada.
    }
said-position =
    { $count ->
        [one] 1 carta en la mesa, { $stock } en el mazo.
       *[other] { $count } cartas en la mesa, { $stock } en el mazo.
    }
said-waste = { waste }.
said-score = Puntos: { $score }.
said-strokes = Golpes: { $strokes }.
said-playable = Puedes jugar: { $cards }.
said-none-fits = Ninguna carta encaja.

tutorial-step = Tutorial { $step } de { $steps }.
tutorial-play = Toca una carta marcada: vale uno más o uno menos que tu { $card }.
tutorial-play-any = Toca cualquier carta marcada para empezar tu serie.
tutorial-draw = Ninguna vale uno más o uno menos que tu { $card }. Toca el mazo boca abajo.
tutorial-go-on = Sigue mientras alguna carta encaje, de cualquier palo. Si no, toca el mazo.
tutorial-no-stock = Sigue, con cualquier palo. No hay mazo, así que piensa antes.
tutorial-goal = Cada carta de una serie da más que la anterior. Despeja la mesa para ganar.
tutorial-goal-strokes = Cada carta que queda en la mesa es un golpe. Despeja la mesa para ganar.
tutorial-skip = Saltar
tutorial-done = Entendido

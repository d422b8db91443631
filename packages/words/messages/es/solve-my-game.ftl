leave = Salir; tus cartas se guardan
intro = ¿Te atascaste en otro programa o con cartas de verdad? Anota las cartas y Longrun encuentra el camino.
game = Juego
go-on = Volver a mis cartas
enter-all = Conozco todas las cartas
enter-all-is = Recibe el veredicto y cada jugada
enter-seen = Solo veo las cartas boca arriba
enter-seen-is = Recibe consejos, jugada a jugada
paste = Pegar un tablero o una posición
paste-is = Si tienes las cartas en texto
clear = Borrar
clear-title = ¿Borrar estas cartas?
clear-text = Las cartas que anotaste y las jugadas posteriores se perderán para siempre.

paste-label = Las cartas en texto
paste-help = Los palos son opcionales. Escribe -- por una carta que ya salió y ?? por una sin ver. Del mazo basta con la cantidad.
paste-use = Usar estas cartas
paste-use-as = Leerlo como { $variant }
pasted-under-way =
    { $count ->
        [one] Es una partida empezada, con 1 carta en el mazo.
       *[other] Es una partida empezada, con { $count } cartas en el mazo.
    }

picture = Tus cartas
waste = Descarte
stock-size = Cartas en el mazo
stock-count = Mazo: { $count }
place-waste = carta superior del descarte
place-stock = carta { $number } del mazo
place-in-column = columna { $place }, carta { $row }
cell =
    { $state ->
        [blank] { $place }: por anotar
        [unseen] { $place }: sin ver
        [gone] { $place }: ya salió
       *[known] { $place }: { $rank }
    }

pad = Valores de las cartas
unseen = Sin ver
gone = Ya salió
take-back = Deshacer
solve = Resolver
advise = Aconséjame
tap-rank = Toca el valor de la { $place }.
counted = Llevas { $count } de { $total }. Toca una carta para cambiarla.
last-card = La última carta solo puede ser { $card }.
all-in = Ya están todas las cartas.
seen-in =
    { $count ->
        [one] ¿Queda 1 carta
       *[other] ¿Quedan { $count } cartas
    } en el mazo? Entonces pide consejo.
tap-to-change = Toca una carta para cambiarla.
fifth = Es la quinta carta de ese valor ({ $rank }), pero una baraja tiene cuatro.
fifth-help = Toca la carta en rojo que esté mal, o deshaz.
fifth-seen = ¿Una quinta carta de ese valor ({ $rank })? Entonces una de las marcadas en rojo está mal: edítala.
must-be-seen = Esta carta está boca arriba, así que toca su valor.
nothing-to-take-back = Nada que deshacer. Toca una carta para cambiarla.

edit = Editar cartas
restart = Reiniciar
restart-title = ¿Volver al inicio?
restart-text = Tus jugadas se olvidan. Las cartas que viste se recuerdan, para otro intento con el mismo reparto.
at-start = Aquí empezaste.
working = Estudiando esta posición…
which-turned = ¿Qué carta salió en la { $place }?
which-drawn = ¿Qué robaste?
tap-its-rank = Toca su valor.
do-play = Juega esta carta: { $rank } ({ $place }).
do-draw = Roba del mazo.
do-draw-known = Roba. Debería salir { $card }.
did-play = Jugué: { $rank }
did-draw = Robé una carta
instead = O di qué hiciste en su lugar
instead-play = O bien { $rank }: { $chance }
instead-draw = O bien robar: { $chance }
chance = { SHARE($chance) }
chance-tiny = menos del 1 %
chance-of-win = Probabilidad de ganar: { $chance }.
only-move = No hay otra jugada.
cannot-play = Esa carta no se puede jugar ahora.
goal = Meta
goal-win = Ganar antes
next = Siguiente jugada
best =
    { $outcome ->
        [won] En el mejor caso, ganas con { $score }.
       *[lost] En el mejor caso, logras { $score }, sin ganar.
    }
best-found =
    { $outcome ->
        [won] Lo mejor hallado es ganar con { $score }.
       *[lost] Lo mejor hallado es lograr { $score }, sin ganar.
    }
shortest =
    { $count ->
        [one] Se puede ganar en 1 jugada.
       *[other] Se puede ganar en { $count } jugadas, y no en menos.
    }
some-win = Se puede ganar en { $count } jugadas, quizá en menos.
unwinnable = Esta partida no se puede ganar.
unwinnable-here = Desde aquí no se puede ganar.
unwinnable-help = Revisa las cartas o mira la mejor puntuación.
undecided = La búsqueda se detuvo sin hallar una victoria.
see-best = Ver la mejor puntuación
cleared = Con eso se despeja la mesa. ¡Ganaste!
stop = Para aquí: ninguna jugada suma más.
stuck = No quedan jugadas.
all-moves = Todas las jugadas
points-from-here = Los puntos cuentan desde la posición que anotaste.

title = Cómo se juega a { $game }

playing = El juego
goal = Quita las { $count } cartas para ganar.
play-a-card = Una carta está libre si nada la cubre. Juega una que sea un valor más alta o más baja que la carta superior del descarte, el montón boca arriba. El palo no importa.
kings-wrap = Un rey va sobre un as, y un as sobre un rey.
kings-stop = Un rey no va sobre un as, ni un as sobre un rey. Una reina sí puede ir sobre un rey.
kings-dead = Ninguna carta va sobre un rey, así que un rey termina tu serie. Un rey no va sobre un as.
face-down = Una carta boca abajo se descubre al quedar libre.
empty-waste = El descarte empieza vacío y admite cualquier carta libre.
stock = Roba del mazo para sacar una carta nueva. Eso termina tu serie. Hay { $count }, y se pasan una sola vez.
no-stock = No hay mazo: toda la partida es una sola serie.
joker = Un comodín, si tu partida lo tiene, termina la serie, y después vale cualquier carta libre.
example-run = Sobre un 7, la serie 8, 9, 8 sube y baja.
example-waste = descarte

points = Puntos
show-points = Ver los puntos
points-run = Cartas de una serie
points-run-figures = { $run }…
points-left = Cada carta que queda en la mesa
points-peaks = La cima del primer, segundo y tercer pico
points-group =
    { $shape ->
        [peaks] Cada pirámide despejada
        [drawn] Cada parte despejada
       *[columns] Cada columna despejada
    }
points-win = Ganar
points-stock = Cada carta que queda en el mazo, al ganar
points-draw = Robar del mazo
points-joker = Un comodín
points-undo = Deshacer
points-repeated-undo = Deshacer otra vez seguida
fewest-strokes = Cuantos menos golpes, mejor.
par = El par es el mejor resultado que permite el reparto, conociendo todas las cartas.
win-outranks = Toda victoria queda por encima de toda derrota, sean cuales sean los puntos.

other-game = Reglas de otro juego

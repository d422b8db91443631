title = Gana desde aquí
numbered = Acertijo { DIGITS($number) }
daily = Acertijo del día
rules =
    { $kings ->
        [wrap] { $game }: el rey y el as se enlazan
       *[stop] { $game }: el rey y el as no se enlazan
    }
estimate = Dificultad estimada
rating = Tu nivel

goal = Despeja la mesa. Solo una primera jugada gana.
right-so-far = Vas bien. Aún puedes ganar.
solved-first = Resuelto a la primera.
solved-later = Resuelto. Solo cuenta el primer intento.
missed = Después de { $move } no hay forma de ganar.
stranded = Ya no se puede jugar { $card }.
best-leaves =
    { $count ->
        [one] Hagas lo que hagas, queda al menos una carta.
       *[other] Hagas lo que hagas, quedan al menos { $count } cartas.
    }
dead-end =
    { $count ->
        [one] Ya nada encaja, y queda 1 carta.
       *[other] Ya nada encaja, y quedan { $count } cartas.
    }
step-draw = robar
way-to-win = Así se gana: { $line }.
way-begins = Para ganar, se empieza así: { $line }.
stock-in-order =
    { $count ->
        [0] No quedan cartas en el mazo.
       *[other] Mazo, desde la próxima carta: { $cards }.
    }

retry = Reintentar
solution = Solución

command = El acertijo de hoy: se ven todas las cartas y solo una jugada gana
best-way-on = La imagen muestra el final de la mejor continuación: { $line }.
figure-estimate = Dificultad aproximada **{ $difficulty }** (estimación)
figure-rating = Tu nivel **{ $rating }**
figure-change = { SIGNED($change) } por este acertijo
tried-before = Ya hiciste en este el intento que cuenta.
more-on-web = Más acertijos

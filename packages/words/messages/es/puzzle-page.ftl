intro = Se ven todas las cartas, también el mazo. Solo una primera jugada gana, y no es la que inicia la serie más larga.
rated = Siguiente acertijo
rated-is = Elegido según tu nivel
daily-is =
    { $result ->
        [solved] Resuelto hoy. Mañana habrá otro
        [missed] Intentado hoy. Mañana habrá otro
       *[untried] Hoy es el mismo para todos
    }
streak = Racha
streak-is =
    { $length ->
        [0] Cada vez más difícil, hasta el primer fallo
       *[other] Sigue con tu racha de { $length }
    }
solved-count = Resueltos a la primera
solved-of = { $solved } de { $tried }
best-streak = Mejor racha
first-try-counts =
    { $settled ->
        [true] Para tu nivel solo cuenta el primer intento de cada acertijo.
       *[false] Solo cuenta el primer intento de cada acertijo. Tu nivel cambia rápido al principio y luego se estabiliza.
    }
estimate-means = La dificultad de un acertijo es una estimación: sale de las formas de jugarlo, no de los resultados de los jugadores.
share = Compartir este acertijo

finding = Buscando un acertijo…
in-a-row = Seguidos
streak-over = Racha final
waste = Descarte
next-draw = Robar
later-draws = Luego
draw-card = Robar: { $card }
later-cards = Luego, en el mazo: { $cards }
drawn-in-order = El mazo se roba en orden, desde la izquierda.
why = Ver por qué
replay = Repetir
next = Siguiente
new-streak = Nueva racha

reveal-title = ¿Ver la solución?
reveal-rated = Este acertijo contará como fallo para tu nivel.
reveal-streak = Este acertijo contará como fallo para tu nivel, y tu racha terminará.
reveal-yes = Verla
reveal-no = Seguir pensando

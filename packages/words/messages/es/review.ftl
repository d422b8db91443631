subject-draw = Robar
subject-joker = Un comodín
subject-undo = Deshacer
subject-resign = Parar

lost-win =
    { $jokers ->
        [left] { $move } dejó escapar la victoria sin comodín.
       *[none] { $move } dejó escapar la victoria.
    }
lost-win-for-now =
    { $jokers ->
        [left] { $move } dejó escapar la victoria sin comodín, por el momento.
       *[none] { $move } dejó escapar la victoria, por el momento.
    }
lost-win-with-joker = { $move } dejó escapar la victoria que aún podía dar un comodín.
regained-win =
    { $jokers ->
        [left] Deshacer recuperó la victoria sin comodín.
       *[none] Deshacer recuperó la victoria.
    }
gave-up-points = { $move } costó { $amount }.
gave-up-at-least = { $move } costó al menos { $amount }.
gave-up-nothing = { $move } no costó nada.
gave-up-nothing-found = { $move } no costó nada, hasta donde vio el solucionador.
kept-win = { $move } la habría conservado.
was-better = { $move } era mejor.
hidden = Eso dependía de cartas ocultas.

cleared = La mesa está despejada.
ended = La partida termina aquí.
unfinished = La partida no pasa de aquí.
unwinnable =
    { $jokers ->
        [left] Este reparto no se podía ganar sin comodín.
       *[none] Este reparto no se podía ganar.
    }

comes-next = { $move } es lo que sigue.
stop-is-best = Lo mejor es parar aquí.
stop-is-best-found = El solucionador no halló nada mejor que parar aquí.

subtitle = Análisis · { $deal }
at-move = Jugada { $move } de { $moves } · { $score }
at-end = Final · { $score }
at-best-line = Mejor línea, { $shown } de { $moves } · { $score }
at-winning-line = Línea ganadora, { $shown } de { $moves } · { $score }

reach-unknown = Aún posible: …
reach = Aún posible: { $score }
reach-at-least = Aún posible: { $score } o mejor
reach-no-win = Aún posible: { $score }, sin ganar
reach-final = Resultado final: { $score }
reach-winning-line =
    { $jokers ->
        [left] Victoria sin comodín: { $score }
       *[none] Esta victoria: { $score }
    }
with-par = { $reach } · par { $par }
mark-lost = victoria perdida
mark-joker-needed = requiere comodín
slider = Jugada
slider-value = Tras la jugada { $move } de { $moves }. { $caption }

step-back = Retroceder
step-forward = Avanzar
play = Reproducir
pause = Pausa
best-line = Mejor línea
show-how = Ver cómo
as-played = Lo jugado
take-over = Jugar aquí
done = Listo
studying = Estudiando la partida…
seeking-line = Buscando la mejor línea…
over-here = Aquí la partida ya terminó. Retrocede primero a una jugada anterior.

subject-draw = Comprar
subject-joker = Um curinga
subject-undo = Desfazer
subject-resign = Parar

lost-win =
    { $jokers ->
        [left] { $move } deixou escapar a vitória sem curinga.
       *[none] { $move } deixou escapar a vitória.
    }
lost-win-for-now =
    { $jokers ->
        [left] { $move } deixou escapar a vitória sem curinga, por enquanto.
       *[none] { $move } deixou escapar a vitória, por enquanto.
    }
lost-win-with-joker = { $move } deixou escapar a vitória que um curinga ainda podia trazer.
regained-win =
    { $jokers ->
        [left] Desfazer trouxe de volta a vitória sem curinga.
       *[none] Desfazer trouxe de volta a vitória.
    }
gave-up-points = { $move } custou { $amount }.
gave-up-at-least = { $move } custou pelo menos { $amount }.
gave-up-nothing = { $move } não custou nada.
gave-up-nothing-found = { $move } não custou nada, até onde o solucionador viu.
kept-win = { $move } a teria mantido.
was-better = { $move } era melhor.
hidden = Isso dependia de cartas ocultas.

cleared = A mesa está limpa.
ended = A partida termina aqui.
unfinished = A partida não passa daqui.
unwinnable =
    { $jokers ->
        [left] Esta mão não tinha solução sem curinga.
       *[none] Esta mão não tinha solução.
    }

comes-next = { $move } vem a seguir.
stop-is-best = O melhor é parar aqui.
stop-is-best-found = O solucionador não achou nada melhor do que parar aqui.

subtitle = Análise · { $deal }
at-move = Jogada { $move } de { $moves } · { $score }
at-end = Fim · { $score }
at-best-line = Melhor linha, { $shown } de { $moves } · { $score }
at-winning-line = Linha vencedora, { $shown } de { $moves } · { $score }

reach-unknown = Ainda possível: …
reach = Ainda possível: { $score }
reach-at-least = Ainda possível: { $score } ou melhor
reach-no-win = Ainda possível: { $score }, sem vencer
reach-final = Resultado final: { $score }
reach-winning-line =
    { $jokers ->
        [left] Vitória sem curinga: { $score }
       *[none] Esta vitória: { $score }
    }
with-par = { $reach } · par { $par }
mark-lost = vitória perdida
mark-joker-needed = exige curinga
slider = Jogada
slider-value = Após a jogada { $move } de { $moves }. { $caption }

step-back = Voltar
step-forward = Avançar
play = Reproduzir
pause = Pausar
best-line = Melhor linha
show-how = Ver como
as-played = Como foi
take-over = Jogar daqui
done = Pronto
studying = Estudando a partida…
seeking-line = Procurando a melhor linha…
over-here = Aqui a partida já terminou. Volte primeiro a uma jogada anterior.

subject-draw = Pescare
subject-joker = Un jolly
subject-undo = Annullare
subject-resign = Fermarsi

lost-win =
    { $jokers ->
        [left] { $move } ha fatto sfumare la vittoria senza jolly.
       *[none] { $move } ha fatto sfumare la vittoria.
    }
lost-win-for-now =
    { $jokers ->
        [left] { $move } ha fatto sfumare la vittoria senza jolly, per il momento.
       *[none] { $move } ha fatto sfumare la vittoria, per il momento.
    }
lost-win-with-joker = { $move } ha fatto sfumare la vittoria che un jolly poteva ancora dare.
regained-win =
    { $jokers ->
        [left] Annullando è tornata possibile la vittoria senza jolly.
       *[none] Annullando è tornata possibile la vittoria.
    }
gave-up-points = { $move } ha fatto perdere { $amount }.
gave-up-at-least = { $move } ha fatto perdere almeno { $amount }.
gave-up-nothing = { $move } non ha fatto perdere nulla.
gave-up-nothing-found = { $move } non ha fatto perdere nulla, per quanto ha visto il risolutore.
kept-win = { $move } l’avrebbe conservata.
was-better = { $move } era meglio.
hidden = Dipendeva da carte nascoste.

cleared = Il tavolo è sgombro.
ended = La partita finisce qui.
unfinished = La partita non va oltre.
unwinnable =
    { $jokers ->
        [left] Questa mano non si poteva vincere senza jolly.
       *[none] Questa mano non si poteva vincere.
    }

comes-next = { $move } è la prossima mossa.
stop-is-best = La cosa migliore è fermarsi qui.
stop-is-best-found = Il risolutore non ha trovato di meglio che fermarsi qui.

subtitle = Analisi · { $deal }
at-move = Mossa { $move } di { $moves } · { $score }
at-end = Fine · { $score }
at-best-line = Linea migliore, { $shown } di { $moves } · { $score }
at-winning-line = Linea vincente, { $shown } di { $moves } · { $score }

reach-unknown = Ancora possibile: …
reach = Ancora possibile: { $score }
reach-at-least = Ancora possibile: { $score } o meglio
reach-no-win = Ancora possibile: { $score }, senza vincere
reach-final = Risultato finale: { $score }
reach-winning-line =
    { $jokers ->
        [left] Vittoria senza jolly: { $score }
       *[none] Questa vittoria: { $score }
    }
with-par = { $reach } · par { $par }
mark-lost = vittoria sfumata
mark-joker-needed = serve un jolly
slider = Mossa
slider-value = Dopo la mossa { $move } di { $moves }. { $caption }

step-back = Indietro
step-forward = Avanti
play = Riproduci
pause = Pausa
best-line = Linea migliore
show-how = Mostra come
as-played = Com’è andata
take-over = Gioca da qui
done = Fatto
studying = Studio la partita…
seeking-line = Cerco la linea migliore…
over-here = Qui la partita è finita. Torna prima a una mossa precedente.

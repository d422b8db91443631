not-your-game = Questa partita è di { $name }.
not-offered = In questo tipo di partita non si può fare.
not-seated = Qui non hai un posto. Prima unisciti.
not-host = Può farlo solo chi ospita, { $name }.
not-your-turn = Tocca a { $name }. Il turno passa quando pesca.
own-turn = Tocca proprio a te. Se peschi, passi il turno.
too-soon = Un giocatore si può saltare dopo due minuti di inattività.
match-full = Tutti e { $seats } i posti sono occupati.
too-few-players = Per una gara serve un secondo giocatore. Invita un amico o dai un posto al maestro.
not-started = Questo incontro non è ancora iniziato.
already-started = Questo incontro è già iniziato.
match-over = Questo incontro è finito.
match-not-over = Questo incontro non è ancora finito.
unknown-seat = Quel giocatore non c’è più.
removed = Chi ospita ti ha tolto da questo incontro.
stale-version = La partita è andata avanti. Ora è così.
daily-closed = Questa partita del giorno è chiusa.
unknown-match = Non c’è nessun incontro con questo codice. Controllalo o chiedine un altro: un incontro non concluso resta per 30 giorni.

coach-name =
    { $strength ->
        [gentle] Maestro gentile
        [sharp] Maestro astuto
       *[steady] Maestro solido
    }

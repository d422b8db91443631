daily-share-title = Longrun, { $game } del giorno, { $date }
daily-share-won = Vinta con { $score } punti
daily-share-finished = Conclusa con { $score } punti
daily-share = Condividi il risultato

daily-dialog-title = Partite del giorno
daily-choice = Una mano risolvibile al giorno, uguale per tutti
daily-day-before = Giorno precedente
daily-day-after = Giorno successivo
daily-date = Data
daily-streak = Giorni di fila
daily-par = Par
daily-next = Prossima mano
daily-won-of-par = Vinta con { $score } punti · { SHARE($share) } del par
daily-finished-of-par = Conclusa con { $score } punti · { SHARE($share) } del par
daily-others-work = Tutti gli altri giochi funzionano anche senza.

daily-times-open = Questa partita vale per il giorno { $date }. La prossima arriva { $weekday } alle { $time }, ora locale.
daily-times-finishing = Questa partita vale per il giorno { $date }. Chiude { $weekday } alle { $time }, ora locale.
daily-times-too-late = È tardi per iniziare la partita del giorno { $date }. Chi l’ha iniziata la sta ancora finendo. Potrai giocarla fuori classifica dalle { $time }, ora locale.
daily-times-closed = La partita del giorno { $date } è chiusa. Puoi ancora giocarne la mano, fuori classifica.

daily-title = { $game } del giorno
daily-one-attempt = Hai un solo tentativo, che inizia quando premi «Gioca». Non c’è orologio, e puoi uscire e tornare.
daily-play = Gioca la partita di oggi
daily-continue = Continua la partita di oggi
daily-finish-yesterday = Finisci la partita di ieri
daily-go-to-today = Vai alla partita di oggi
daily-play-unranked = Gioca fuori classifica
daily-dealing = Do le carte…
daily-review = Analizza la mia partita
daily-moves-kept = Le tue mosse sono al sicuro. Appena il server risponde saranno inviate e la partita si aprirà.
daily-will-retry = Questa pagina riproverà da sola.

daily-subtitle = Del giorno, { $date }
daily-leave = Esci
daily-leave-note = salvata
daily-ranks = Classifica
daily-finish-warning = È il tuo unico tentativo a questa partita del giorno. Finisce qui, e il tuo punteggio va in classifica.
daily-leaderboard = Classifica
daily-play-on = Continua
daily-par-later = Il par, il punteggio del maestro e l’analisi arrivano alla chiusura, { $weekday } alle { $time }.
daily-par-ready = Questa partita del giorno è chiusa, quindi si può analizzare.
daily-review-later = La partita del giorno si può analizzare dopo la chiusura, { $weekday } alle { $time }.

daily-nobody-yet = Nessuno ha ancora concluso questa partita.
daily-nobody = Nessuno ha concluso questa partita.
daily-place = Posto
daily-players =
    { $count ->
        [one] 1 giocatore
       *[other] { $count } giocatori
    }
daily-score = Punti
daily-you = (tu)
daily-won = vinta

won = Hai vinto
lost = Partita finita
cleared = Il tavolo è sgombro
cards-left =
    { $count ->
        [one] Resta 1 carta
       *[other] Restano { $count } carte
    }
longest-run = scala più lunga: { $run }
share-of-par = { $share } del par
score = Punti
times = × { $count }
total = Totale
show-score = Mostra i punti

mark-you = Tu
mark-coach = Maestro
mark-par = Par
mark-won = vinta
mark-lost = persa
mark-best-found = meglio trovato

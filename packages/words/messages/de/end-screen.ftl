won = Gewonnen
lost = Partie zu Ende
cleared = Der Tisch ist abgeräumt
cards-left =
    { $count ->
        [one] 1 Karte übrig
       *[other] { $count } Karten übrig
    }
longest-run = längste Folge { $run }
share-of-par = { $share } von Par
score = Punkte
times = × { $count }
total = Gesamt
show-score = Punkte zeigen

mark-you = Du
mark-coach = Coach
mark-par = Par
mark-won = gewonnen
mark-lost = verloren
mark-best-found = bester Fund

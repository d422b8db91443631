won = Gagné !
lost = Partie terminée
cleared = Le tableau est vide
cards-left =
    { $count ->
        [one] { $count } carte restante
       *[other] { $count } cartes restantes
    }
longest-run = plus longue suite : { $run }
share-of-par = { $share } du par
score = Score
times = × { $count }
total = Total
show-score = Voir le score

mark-you = Vous
mark-coach = Coach
mark-par = Par
mark-won = victoire
mark-lost = défaite
mark-best-found = meilleur trouvé

first-win = Votre première victoire ! Plus une carte au tableau. Bien joué.
first-win-here = Votre première victoire au jeu { $game }.
best-score = Votre meilleur score ! Ancien record : { $before }.
best-time = Votre victoire la plus rapide ! Ancien record : { $before }.
best-run = Votre plus longue suite à ce jour : { $count } cartes.
win-streak = Cela fait { $count } victoires d’affilée.
day-streak = Cela fait { $count } jours d’affilée avec une donne du jour.
close = Si près du but : { $count } cartes retirées sur { $all }.
cleared =
    { $count ->
        [one] Vous avez retiré { $count } carte sur { $all }.
       *[other] Vous avez retiré { $count } cartes sur { $all }.
    }
difficulty-easy = Difficulté : facile.
difficulty-medium = Difficulté : moyenne.
difficulty-hard = Difficulté : élevée.

next = Et ensuite
next-review = Voir où la partie a basculé
next-easy = Une donne plus facile
next-hard = Une donne plus difficile
next-daily = La donne du jour : { $game }
next-variant = Un nouveau jeu : { $game }
next-challenge = Un des défis du jour
next-round = Un parcours de neuf trous

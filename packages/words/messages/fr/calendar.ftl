title = Calendrier
first-weekday = 1
month-before = Mois précédent
month-after = Mois suivant
day =
    { $day } : défis réussis, { $met } sur 3 ; { $dailies ->
        [one] { $dailies } donne du jour jouée
       *[other] { $dailies } donnes du jour jouées
    }
legend = Un point marque un défi réussi, une étoile une donne du jour jouée. Chacun compte pour la médaille du mois, même joué plus tard. Choisissez un jour.
medal =
    { $medal ->
        [bronze] Bronze pour { $month }
        [silver] Argent pour { $month }
        [gold] Or pour { $month }
       *[none] La médaille pour { $month }
    }
towards =
    { $medal ->
        [bronze] Total : { $count }. Le bronze est à { $needs }.
        [silver] Total : { $count }. L’argent est à { $needs }.
       *[gold] Total : { $count }. L’or est à { $needs }.
    }
done = { $count } défis et donnes du jour terminés.

making = Préparation du défi…
begun = Commencé
dailies = Donnes du jour
past-dailies = Ses donnes, hors classement
played = Jouée

subtitle = { $level } · { $which }
goals = Objectifs
start-over = Rejouer
start-over-title = Recommencer ce défi ?
try-costs-nothing = Cet essai s’arrête, sans aucune pénalité. Vous pouvez réessayer quand vous voulez.
watching = Une façon d’atteindre l’objectif.
only-watching = C’est une démonstration. Choisissez « Réessayer » pour jouer.
stop-watching = Revenir à mon essai
day-met =
    { $count ->
        [1] Le premier des trois défis du jour.
        [2] Deux des trois défis du jour.
       *[other] Les trois défis du jour sont réussis. Bien joué !
    }
next-challenge = Défi suivant
share = Partager

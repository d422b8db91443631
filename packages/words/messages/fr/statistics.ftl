title = Statistiques
played = Jouées
won = Gagnées
win-rate = Réussite
win-streak = Série en cours
best-streak = Meilleure série
best-score = Meilleur score
fewest-strokes = Moins de frappes
best-time = Meilleur temps
longest-run = Plus longue suite
share-of-par = Part du par
over-par = Écart au par
none = –
mean-of =
    { $played ->
        [one] moyenne de { $count } sur { $played } partie
       *[other] moyenne de { $count } sur { $played } parties
    }
losses-have-no-share = Dans { $variant }, une partie perdue n’a pas de part du par si sa donne était gagnable : ces défaites n’entrent donc pas dans la moyenne.
totals =
    { $played ->
        [one] En tout : { $played } partie jouée
       *[other] En tout : { $played } parties jouées
    }, { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }.
what-counts = Les parties rejouées et l’entraînement ne comptent pas. Les parties avec aide comptent, même pour les séries, mais n’établissent aucun record de score, de temps ou de suite.
kind = { $variant } : { $options }
numbered = { $kind }, n° { $number }
choose-kind = Jeu et options
loading = Chargement…
empty = Terminez une partie, et vous la trouverez ici avec son analyse.

chart = Part du par au fil du temps
accuracy-chart = Précision au fil du temps
accuracy-pending =
    { $count ->
        [one] Calcul de la précision, encore { $count } partie…
       *[other] Calcul de la précision, encore { $count } parties…
    }
games-to-a-point = { $count } parties par point
chart-points = Du plus ancien au plus récent : { $shares }
chart-lost = perdue
chart-share-lost = part des parties perdues
point-lost = { SHARE($share) } (perdue)
point-partly-lost = { SHARE($share) } ({ SHARE($lost) } de défaites)

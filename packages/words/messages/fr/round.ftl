introduction = Neuf figures l’une après l’autre. Chaque carte restante compte une frappe, et il faut en faire le moins possible.
best = Votre record : { $best }
play = Jouer une manche
new = Autre manche
with-friends = Entre amis
continue = Reprendre au trou { $hole }
continue-course = Reprendre { $course }, trou { $hole }

subtitle = Trou { $hole } sur { $holes } · { $remark }
practice = entraînement
so-far = Cumul
scores = Scores
stuck = Aucune carte ne va, et la pioche est épuisée.
finish = Terminer ce trou
finish-title = Terminer ce trou ?
finish-text = Il comptera { $strokes } sur votre feuille de score, et vous ne pourrez pas y revenir.
hole-cleared = Trou { $hole } vidé : { $strokes }.
hole-finished = Trou { $hole } terminé : { $strokes }.
next-hole = Trou suivant
back-to-table = Revenir aux cartes

scorecard = Feuille de score
everyone = Les frappes de chacun
hole-number = Frappes au trou { $hole }
column-hole = Trou
column-par = Par
column-coach = Coach
column-you = Vous
column-player = Joueur
column-total = Total
at-most = ≤{ $strokes }
review-hole = Analyser le trou { $hole }, { $name }
legend = Le par est le mieux que permettaient les cartes. Le coach joue franc jeu : il ne voit que ce que vous voyez.
legend-minus = Vider un trou retire une frappe par carte restée dans la pioche.
legend-ring = Un cercle indique que vous avez battu le coach ou fait le par.
legend-review = Choisissez un trou terminé pour l’analyser.
share = Partager cette manche
again = La rejouer
give-up = Abandonner
give-up-title = Abandonner cette manche ?
give-up-text = Votre manche sur le parcours { $course } s’arrête au trou { $hole }, sans reprise possible.
give-up-yes = Abandonner
given-up = Vous avez abandonné cette manche.
practice-note = Vous avez déjà vu ces cartes : cette manche est un entraînement et n’établit aucun record.
helped-note = Avec un indice, cette manche n’établit aucun record.

strokes-unit =
    { $count ->
        [one] frappe
       *[other] frappes
    }
marks-pending = Calcul du par et des frappes du coach…
beat-coach = Vous battez le coach de { $by }.
behind-coach =
    { $by ->
        [0] Vous êtes à égalité avec le coach.
       *[other] Le coach vous devance de { $by }.
    }
against-both = { $sentence } Vous finissez { $par }.
best-alone = C’est votre record ici, celui qu’il faudra battre.
best-stands = Votre record ici est de { $best }.
best-equalled = Vous égalez votre record ici.
best-beaten = Nouveau record ici ! L’ancien était de { $best }.
this-week = Manche de la semaine

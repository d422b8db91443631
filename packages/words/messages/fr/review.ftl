subject-draw = Piocher
subject-joker = Un joker
subject-undo = Annuler
subject-resign = Arrêter

lost-win =
    { $jokers ->
        [left] { $move } a coûté la victoire sans joker.
       *[none] { $move } a coûté la victoire.
    }
lost-win-for-now =
    { $jokers ->
        [left] { $move } a coûté la victoire sans joker, pour le moment.
       *[none] { $move } a coûté la victoire, pour le moment.
    }
lost-win-with-joker = { $move } a coûté la victoire qu’un joker permettait encore.
regained-win =
    { $jokers ->
        [left] Une annulation a remis à portée la victoire sans joker.
       *[none] Une annulation a remis la victoire à portée.
    }
gave-up-points = { $move } a coûté { $amount }.
gave-up-at-least = { $move } a coûté au moins { $amount }.
gave-up-nothing = { $move } n’a rien coûté.
gave-up-nothing-found = { $move } n’a rien coûté, pour autant que le solveur puisse le dire.
kept-win = { $move } l’aurait préservée.
was-better = { $move } valait mieux.
hidden = Cela dépendait de cartes cachées.

cleared = Le tableau est vide.
ended = La partie se termine ici.
unfinished = La partie ne va pas plus loin.
unwinnable =
    { $jokers ->
        [left] Cette donne n’était pas gagnable sans joker.
       *[none] Cette donne n’était pas gagnable.
    }

comes-next = { $move } : c’est le coup suivant.
stop-is-best = Le mieux est d’arrêter ici.
stop-is-best-found = Le solveur n’a rien trouvé de mieux que d’arrêter ici.

subtitle = Analyse · { $deal }
at-move = Coup { $move } sur { $moves } · { $score }
at-end = Fin · { $score }
at-best-line = Meilleure ligne, { $shown } sur { $moves } · { $score }
at-winning-line = Ligne gagnante, { $shown } sur { $moves } · { $score }

reach-unknown = Encore possible : …
reach = Encore possible : { $score }
reach-at-least = Encore possible : { $score } ou mieux
reach-no-win = Encore possible : { $score }, sans victoire
reach-final = Score final : { $score }
reach-winning-line =
    { $jokers ->
        [left] Victoire sans joker : { $score }
       *[none] Cette victoire : { $score }
    }
with-par = { $reach } · par : { $par }
mark-lost = victoire perdue
mark-joker-needed = joker requis
slider = Coup
slider-value = Après le coup { $move } sur { $moves }. { $caption }

step-back = Reculer
step-forward = Avancer
play = Lecture
pause = Pause
best-line = Au mieux
show-how = Voir comment
as-played = Coups joués
take-over = Jouer d’ici
done = Terminé
studying = Étude de la partie…
seeking-line = Recherche de la meilleure ligne…
over-here = Ici, la partie est terminée. Revenez d’abord à un coup précédent.

daily-share-title = Longrun, donne du jour { $game }, { $date }
daily-share-won = Gagnée avec { $score } points
daily-share-finished = Terminée avec un score de { $score }
daily-share = Partager le résultat

daily-dialog-title = Donnes du jour
daily-choice = Une donne gagnable par jour, la même pour tous
daily-day-before = Jour précédent
daily-day-after = Jour suivant
daily-date = Date
daily-streak = Jours d’affilée
daily-par = Par
daily-next = Prochaine donne
daily-won-of-par = Gagnée avec { $score } points · { SHARE($share) } du par
daily-finished-of-par = Terminée avec un score de { $score } · { SHARE($share) } du par
daily-others-work = Tous les autres jeux fonctionnent sans serveur.

daily-times-open = Cette donne compte pour le { $date }. La prochaine arrive { $weekday } à { $time }, heure locale.
daily-times-finishing = Cette donne compte pour le { $date }. Elle ferme { $weekday } à { $time }, heure locale.
daily-times-too-late = Il est trop tard pour commencer la donne du { $date }. Ceux qui l’ont commencée la terminent. Vous pourrez la jouer hors classement dès { $time }, heure locale.
daily-times-closed = La donne du { $date } est close. Vous pouvez encore la jouer, hors classement.

daily-title = { $game } du jour
daily-one-attempt = Vous avez un seul essai, qui commence quand vous appuyez sur « Jouer ». Il n’y a pas de chrono, et vous pouvez partir puis revenir.
daily-play = Jouer la donne du jour
daily-continue = Reprendre la donne du jour
daily-finish-yesterday = Finir la donne d’hier
daily-go-to-today = Voir la donne du jour
daily-play-unranked = Jouer hors classement
daily-dealing = Distribution…
daily-review = Analyser ma partie
daily-moves-kept = Vos coups sont conservés. Ils seront envoyés, et la partie s’ouvrira, dès que le serveur répondra.
daily-will-retry = Cette page réessaiera toute seule.

daily-subtitle = Donne du { $date }
daily-leave = Quitter
daily-leave-note = gardée
daily-ranks = Rangs
daily-finish-warning = C’est votre seul essai pour cette donne du jour. Il s’arrête ici, et votre score entre au classement.
daily-leaderboard = Classement
daily-play-on = Continuer
daily-par-later = Le par, le score du coach et l’analyse viendront à la clôture de cette donne, { $weekday } à { $time }.
daily-par-ready = Cette donne du jour est close : vous pouvez l’analyser.
daily-review-later = Une donne du jour s’analyse après sa clôture, { $weekday } à { $time }.

daily-nobody-yet = Personne n’a encore terminé cette donne.
daily-nobody = Personne n’a terminé cette donne.
daily-place = Rang
daily-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
daily-score = Score
daily-you = (vous)
daily-won = victoire

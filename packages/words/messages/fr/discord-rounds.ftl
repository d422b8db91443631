command-round = Jouer neuf trous : en solo, entre amis, ou la manche de la semaine
option-course = Quel parcours (par défaut : les voir tous)
option-kind = Par défaut : en solo
kind-alone = En solo
kind-live = Entre amis, en direct : 30 minutes
kind-leisure = Entre amis, en différé : sous 24 heures
kind-leaderboard = Classement de la semaine

choose-title = Une manche de neuf trous
choose-hint = Appuyez sur un parcours pour le jouer en solo. Pour inviter ce salon, utilisez `/solitaire manche` avec le `mode` « Entre amis ».
weekly-has-course = La manche de la semaine se joue sur le parcours { $course }. Demandez-la sans `parcours`.

title-live = Manche : { $course }
title-leisure = Manche en différé : { $course }
live-note = Tous jouent les mêmes neuf trous en même temps, en 30 minutes au plus. Qui fait le moins de frappes gagne.
leisure-note = Tous jouent les mêmes neuf trous, sous 24 heures. Qui fait le moins de frappes gagne.
seat-teeing-off = Trou { $hole }
seat-playing =
    { $played ->
        [one] { $strokes } après { $played } trou
       *[other] { $strokes } après { $played } trous
    }
seat-done = { $strokes }, terminé
marks = Le coach a fait **{ $coach }**. Le par est de **{ $par }**.
open-another = Lancez-en une autre avec `/solitaire manche`.

title-hole = Trou { $hole } sur { $holes } : { $name }
so-far = Avant ce trou **{ $strokes }**
round-total = Vous avez bouclé le parcours en **{ $strokes }**.
hole-done = Le trou est inscrit sur votre feuille de score.
next-up = Vient ensuite le trou { $hole } : { $name }.
footer-resume = Partez quand vous voulez : /solitaire reprendre vous ramène ici

weekly-title = Manche de la semaine du { $week }
weekly-one-attempt = Tout le monde reçoit les mêmes neuf donnes. Vous avez un seul essai, ici ou sur le web, dès que vous appuyez sur « Commencer ». Vous pouvez partir et revenir toute la semaine.
weekly-closes = Clôture { $when }.
weekly-last-week = Vous avez commencé cette manche la semaine dernière. Terminez-la, puis demandez celle de cette semaine.
weekly-nobody-yet = Personne ne l’a encore terminée.
weekly-nobody = Personne n’a joué cette manche.
button-begin = Commencer
button-week-before = Semaine précédente

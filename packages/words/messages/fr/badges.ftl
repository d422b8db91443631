title = Badges
earned = Obtenus : { $count } sur { $all }
to-earn = À obtenir
earned-on = Obtenu le { $day }
progress = Pour l’instant, { $progress } sur { $target }
progress-share = Au mieux, { SHARE($share) }
new =
    { $count ->
        [one] Nouveau badge
       *[other] Nouveaux badges
    }
what-counts = Les badges viennent de vos parties terminées, même anciennes ou importées. Les parties rejouées et l’entraînement n’en donnent pas. Une partie avec indice compte, sauf si le badge précise « sans aide ».

first-win = Premier sommet
first-win-how = Gagnez une partie.
ten-wins = Par monts et par vaux
ten-wins-how = Gagnez { $count } parties.
hundred-wins = Couronne des cimes
hundred-wins-how = { ten-wins-how }
no-net = Sans filet
no-net-how = Gagnez sans aide, jokers et annulation désactivés.
short-run = Bonne foulée
short-run-how = Faites une suite de { $count } sans aide, dans un jeu avec pioche.
middle-run = Plein élan
middle-run-how = { short-run-how }
long-run = Au long cours
long-run-how = { middle-run-how }
short-streak = Coup du chapeau
short-streak-how = Gagnez { $count } parties d’affilée.
long-streak = Feu sacré
long-streak-how = { short-streak-how }
near-par = Tout près du but
near-par-how = Gagnez sans aide avec au moins { $count } % du par.
par = Sans faute
par-how = Gagnez sans aide avec le par, le meilleur score que permet la donne.
coach = Élève modèle
coach-how = Réussissez un défi où il faut battre le coach.
first-daily = Point du jour
first-daily-how = Terminez une donne du jour.
daily-week = Sept jours
daily-week-how = Terminez une donne du jour { $count } jours d’affilée.
many-dailies = Plein midi
many-dailies-how = Terminez { $count } donnes du jour.
some-games = Découverte
some-games-how = Gagnez à { $count } jeux différents, sans règles maison.
every-game = Grand chelem
every-game-how = Gagnez à chacun des { $count } jeux, sans règles maison.
first-round = Neuf trous
first-round-how = Terminez une manche en solo, sans aide.
every-course = Grand tour
every-course-how = Terminez chacun des { $count } parcours en solo, sans aide.
first-challenge = Défi relevé
first-challenge-how = Réussissez un défi, peu importe le nombre d’essais.
many-challenges = As des défis
many-challenges-how = Réussissez { $count } défis.

title = Défis
level =
    { $level ->
        [easy] Facile
        [medium] Moyen
       *[hard] Difficile
    }
heading =
    { $level ->
        [easy] Défi facile
        [medium] Défi moyen
       *[hard] Défi difficile
    }
numbered = Défi { DIGITS($number) }

goal-run = Faites une suite de { $length }
goal-runs = Faites { $count } suites de { $length } ou plus
goal-stock = Gagnez avec { $cards } cartes dans la pioche
goal-first-peak =
    { $part ->
        [1] Videz d’abord le pic de gauche
        [2] Videz d’abord le pic du milieu
       *[3] Videz d’abord le pic de droite
    }
goal-first-column =
    { $part ->
        [1] Videz d’abord la colonne de gauche
        [2] Videz d’abord la deuxième colonne
        [3] Videz d’abord la colonne du milieu
        [4] Videz d’abord la quatrième colonne
       *[5] Videz d’abord la colonne de droite
    }
goal-sprint = Jouez { $cards } cartes en { $draws } pioches au plus
goal-rank =
    { $rank ->
        [1] Jouez les { $count } as du tableau
        [2] Jouez les { $count } « deux » du tableau
        [3] Jouez les { $count } « trois » du tableau
        [4] Jouez les { $count } « quatre » du tableau
        [5] Jouez les { $count } « cinq » du tableau
        [6] Jouez les { $count } « six » du tableau
        [7] Jouez les { $count } « sept » du tableau
        [8] Jouez les { $count } « huit » du tableau
       *[9] Jouez les { $count } « neuf » du tableau
        [10] Jouez les { $count } « dix » du tableau
        [11] Jouez les { $count } valets du tableau
        [12] Jouez les { $count } dames du tableau
        [13] Jouez les { $count } rois du tableau
    }
goal-coach = Battez le coach : { $score }

progress =
    { $kind ->
        [run] Suite : { $done } sur { $target }
        [runs] Suites : { $done } sur { $target }
        [coach] Score : { $done }
        [rank] Jouées : { $done } sur { $target }
       *[other] Cartes : { $done } sur { $target }
    }
draws-left =
    { $count ->
        [0] Ne piochez plus
        [one] Encore { $count } pioche
       *[other] Encore { $count } pioches
    }
met = Défi réussi
met-mark = Réussi
missed = L’objectif est hors de portée cette fois.
retry = Réessayer
always-possible = Chacun se réussit sans joker. Annulez et réessayez autant que vous voulez.

command = Jouer les trois défis du jour
way = Une façon de le réussir : { $line }
show-way = Voir comment

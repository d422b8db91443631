title = Trouvez la victoire
numbered = Énigme { DIGITS($number) }
daily = Énigme du jour
rules =
    { $kings ->
        [wrap] { $game } : le roi et l’as se suivent
       *[stop] { $game } : le roi et l’as ne se suivent pas
    }
estimate = Difficulté estimée
rating = Votre niveau

goal = Videz le tableau. Un seul premier coup gagne.
right-so-far = Tout est juste. La victoire reste possible.
solved-first = Résolue du premier essai.
solved-later = Résolue. Seul le premier essai est noté.
missed = Après { $move }, on ne peut plus gagner.
stranded = La carte { $card } ne peut plus être jouée.
best-leaves =
    { $count ->
        [one] Quoi qu’on fasse, il reste au moins une carte.
       *[other] Quoi qu’on fasse, il reste au moins { $count } cartes.
    }
dead-end =
    { $count ->
        [one] Plus rien à jouer, et il reste { $count } carte.
       *[other] Plus rien à jouer, et il reste { $count } cartes.
    }
step-draw = pioche
way-to-win = Pour gagner : { $line }.
way-begins = Pour gagner, commencez ainsi : { $line }.
stock-in-order =
    { $count ->
        [0] Il ne reste aucune carte dans la pioche.
       *[other] Pioche, dans l’ordre : { $cards }.
    }

retry = Réessayer
solution = Solution

command = L’énigme du jour : toutes les cartes sont visibles, un seul coup gagne
best-way-on = L’image montre la fin de la meilleure ligne : { $line }.
figure-estimate = Difficulté d’environ **{ $difficulty }** (estimation)
figure-rating = Votre niveau **{ $rating }**
figure-change = { SIGNED($change) } avec cette énigme
tried-before = Vous avez déjà fait votre essai noté pour celle-ci.
more-on-web = Plus d’énigmes

verdict-won-cleanly = Vous avez gagné, presque sans rien concéder.
verdict-won-despite-slips = Vous avez gagné, et les cartes ont pardonné quelques faux pas.
verdict-won-with-joker = Vous avez gagné, avec l’aide d’un joker.
verdict-lost-by-cards = C’est la faute des cartes, pas la vôtre.
verdict-lost-by-both = Les cartes étaient difficiles, mais de meilleurs coups avaient leur chance.
verdict-lost-by-play = Celle-ci vous a échappé : vos coups ont coûté plus que les cartes.
verdict-stopped-early = Vous avez arrêté alors que vous pouviez encore gagner.
verdict-unfinished = Cette partie n’a pas été jouée jusqu’au bout.

accuracy = Précision
with-accuracy = { $verdict } Précision : { SHARE($accuracy) }.
accuracy-means = Le hasard, c’est l’effet des nouvelles cartes sur vos chances ; le coût, c’est ce que vos coups ont concédé. La précision est la part des chances en jeu que vos choix ont préservée, d’après les cartes visibles. Suivre les indices donne 100 %.

moments = À revoir
no-moments = Aucun de vos coups n’a coûté cher.
moment-move = Coup { $number }
moment-yours = Le vôtre : { $move }
moment-better = Mieux : { $move }
moment-chances = { $better } valait mieux : { SHARE($betterChance) } de chances de gagner, contre { SHARE($chance) } avec { $move }.
moment-chance = { SHARE($chance) } de chances
moment-open = Voir
starts-run = Après { $better }, on peut enchaîner { $cards }.
longer-run =
    { $against ->
        [0] { $better } lance une suite de { $count } cartes.
       *[other] { $better } lance une suite de { $count } cartes, et { $move } une suite de { $against } seulement.
    }
turns-up-more =
    { $against ->
        [0] { $better } retourne { $count ->
            [one] une carte
           *[other] { $count } cartes
        }, et { $move } n’en retourne aucune.
       *[other] { $better } retourne { $count } cartes, et { $move } seulement { $against }.
    }
frees = { $better } libère { $cards }.
covers-more =
    { $against ->
        [0] { $better } bloque d’autres cartes, et { $move } n’en bloque aucune.
       *[other] { $better } bloque { $count } cartes, et { $move } seulement { $against }.
    }
keeps-link =
    { $count ->
        [one] Mieux valait garder { $move } : { $count } carte du tableau pouvait s’y poser plus tard.
       *[other] Mieux valait garder { $move } : { $count } cartes du tableau pouvaient s’y poser plus tard.
    }
keeps-card =
    { $count ->
        [0] Mieux valait garder { $move } pour une autre suite.
        [one] { $move } pouvait attendre : cette carte va aussi sur { $count } autre encore à venir.
       *[other] { $move } pouvait attendre : cette carte va aussi sur { $count } autres encore à venir.
    }
saves-draw = { $better } retire une carte sans entamer la pioche.

step-good = { $move } était un bon choix.
step-close = { $move } valait presque autant que { $better }.
step-forced = { $move } était le seul coup possible.
step-tried = { $move } : ce coup a été annulé et ne compte pas.
step-informed = { $move } : ce coup n’est pas jugé, car une annulation vous avait montré des cartes à venir.
step-joker = Un joker n’est pas jugé.
step-undo = Le dernier coup a été annulé.
step-resign = Vous avez arrêté ici.
step-unjudged = Cette partie est trop longue pour que chaque coup soit jugé.
luck-good = La nouvelle carte tombait bien : vos chances sont montées à { SHARE($chance) }.
luck-bad = La nouvelle carte tombait mal : vos chances sont descendues à { SHARE($chance) }.

chance =
    { $jokers ->
        [left] Chances de gagner sans joker
       *[none] Chances de gagner
    }
chance-is = { $name } : { SHARE($chance) }
graph-described = Elles étaient de { SHARE($first) } au début, de { SHARE($highest) } au plus haut et de { SHARE($last) } à la fin.
key-luck = Hasard
key-cost = Coût
graph-start = Début
graph-end = Fin

progress = Coups étudiés
step-through = Pas à pas
all-known = Toutes cartes connues
all-cards = Tout voir
summary = Résumé
stock-shown =
    { $count ->
        [0] La pioche est vide
       *[other] À piocher :
    }
stock-described = La pioche, à partir de la prochaine carte

coach-result =
    { $outcome ->
        [won] Le coach a gagné cette donne avec { $score }.
       *[lost] Le coach a perdu cette donne avec { $score }.
    }

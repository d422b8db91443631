title = Choisir un jeu
continue-waiting =
    { $count ->
        [one] Reprendre { $variant }, { $deal }, après { $count } coup
       *[other] Reprendre { $variant }, { $deal }, après { $count } coups
    }
more-games = Autres jeux
source = Type de donne
source-winnable = Gagnable
source-easy = Gagnable, facile
source-medium = Gagnable, moyenne
source-hard = Gagnable, difficile
source-any = Au hasard, gagnable ou non
source-number = Saisir un numéro de donne
source-board = Coller une liste de cartes
jokers = Jokers
jokers-0 = Aucun
jokers-1 = Un
jokers-unlimited = Illimités
undo = Annulation
undo-on = Permise
undo-off = Non
number = Numéro de donne
board = Liste de cartes
board-peaks = Telle que PySolFC l’exporte, ou simplement les 52 cartes : les rangées depuis le haut, la défausse, puis la pioche.
board-drawn = Les 52 cartes : les rangées de la figure depuis le haut, la défausse, puis la pioche.
board-columns = Telle que PySolFC l’exporte.
deal = Lancer { $variant }
deal-instead = Lancer plutôt { $variant }
continue = Reprendre { $variant }
in-hand =
    { $count ->
        [one] Cette donne est en cours, après { $count } coup ({ $options }).
       *[other] Cette donne est en cours, après { $count } coups ({ $options }).
    }

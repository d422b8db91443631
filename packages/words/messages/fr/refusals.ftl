not-on-tableau = Cette carte n’est pas visible sur le tableau.
covered = La carte { $card } est encore couverte.
does-not-fit = { $card } ne va pas sur { $waste } : jouez une carte juste au-dessus ou juste au-dessous.
no-wrap = { $card } ne va pas sur { $waste } : dans { $variant }, le roi et l’as ne se suivent pas.
no-house-wrap = { $card } ne va pas sur { $waste } : selon vos règles maison, le roi et l’as ne se suivent pas.
dead-king = { $card } ne va pas sur { $waste } : dans ce jeu, aucune carte ne va sur un roi.
stock-empty = La pioche est vide.
no-joker = Il ne reste aucun joker à jouer.
joker-on-top = Un joker est déjà dessus : jouez n’importe quelle carte libre.
undo-off = Cette partie se joue sans annulation.
nothing-to-undo = Il n’y a rien à annuler.
game-over =
    { $status ->
        [won] Cette partie est terminée : elle a été gagnée.
       *[lost] Cette partie est terminée : elle a été perdue.
    }
move-limit = Une partie compte au plus { DIGITS($limit) } coups. Celle-ci ne peut plus qu’être abandonnée.

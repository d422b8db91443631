### French. The player is “vous”. A no-break space (U+00A0) goes before :;?!% and inside guillemets.
### tableau: tableau · stock: pioche · waste: défausse · draw: piocher · run: suite · streak: série
### deal: donne · a game played: partie · a kind of game: jeu · move: coup · winnable: gagnable
### par: par · joker: joker · hint: indice · undo: annuler, annulation · coach: coach
### daily: donne du jour · challenge: défi · puzzle: énigme · review: analyse · peak: pic
### race: course · at leisure: en différé · table: table · leaderboard: classement
### course: parcours · hole: trou · round: manche · stroke: frappe, since “coup” is a move
### layout: figure · board text: liste de cartes · position: position · rank: valeur · suit: couleur
### Cards, games and people come without an article, so no sentence may put “le” or “de” before them.

rank =
    { $rank ->
        [1] as
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] valet
        [12] dame
       *[13] roi
    }
any-of-rank =
    { $rank ->
        [1] un as
        [11] un valet
        [12] une dame
        [13] un roi
       *[other] un { $rank }
    }
card =
    { $suit ->
        [C] { rank } de trèfle
        [D] { rank } de carreau
        [H] { rank } de cœur
       *[S] { rank } de pique
    }

variant-tripeaks = Tri Peaks
variant-tripeaks-open = Tri Peaks ouvert
variant-golf = Golf
variant-golf-tripeaks = Golf Tri Peaks
variant-golf-relaxed = Golf détente
variant-golf-classic = Golf classique
variant-black-hole = Trou noir
variant-all-in-a-row = À la file
variant-golf-dead-king = Golf strict
variant-elevator = Ascenseur
game-with-house-rules = { $variant } avec règles maison

deal = Donne { DIGITS($deal) }
pasted-board = Donne collée
jokers =
    { $jokers ->
        [0] Sans joker
        [1] Un joker
       *[unlimited] Jokers illimités
    }
options-with-undo = { jokers }, avec annulation
options-without-undo = { jokers }, sans annulation
free = gratuit

move-draw = la pioche
move-joker = un joker
move-undo = une annulation
move-resign = l’abandon

points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
strokes =
    { $strokes ->
        [one] { $strokes } frappe
       *[other] { $strokes } frappes
    }
over-par =
    { $strokes ->
        [0] dans le par
       *[other] { $strokes } au-dessus du par
    }

score-cards = Cartes jouées
score-left = Cartes restantes
score-peaks = Sommets atteints
score-draws = Cartes piochées
score-groups =
    { $shape ->
        [peaks] Pyramides vidées
        [drawn] Blocs vidés
       *[columns] Colonnes vidées
    }
score-win = Bonus de victoire
score-stock = Pioche restante
score-jokers = Jokers
score-undos = Annulations

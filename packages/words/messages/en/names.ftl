### What the things of the game are called, in every client.

## Cards. $rank is 1 for an ace up to 13 for a king, and $suit is C, D, H or S.

rank =
    { $rank ->
        [1] ace
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] jack
        [12] queen
       *[13] king
    }
# Any card of a rank, as in “Play an 8 or a 10”.
any-of-rank =
    { $rank ->
        [1] an ace
        [8] an 8
        [11] a jack
        [12] a queen
        [13] a king
       *[other] a { $rank }
    }
card =
    { $suit ->
        [C] { rank } of clubs
        [D] { rank } of diamonds
        [H] { rank } of hearts
       *[S] { rank } of spades
    }

## Variants

variant-tripeaks = Tri Peaks
variant-tripeaks-open = Open Tri Peaks
variant-golf = Golf
variant-golf-tripeaks = Golf Tri Peaks
variant-golf-relaxed = Relaxed Golf
variant-golf-classic = Classic Golf
variant-black-hole = Black Hole
variant-all-in-a-row = All in a Row
variant-golf-dead-king = Dead King Golf
variant-elevator = Elevator
game-with-house-rules = { $variant } with house rules

## Deals and options

deal = Deal { DIGITS($deal) }
pasted-board = Pasted board
jokers =
    { $jokers ->
        [0] No joker
        [1] One joker
       *[unlimited] Unlimited jokers
    }
options-with-undo = { jokers }, undo
options-without-undo = { jokers }, no undo
# The price of a joker or an undo that costs nothing.
free = free

## Moves, as a sentence names them: “The best move was a draw.”

move-draw = a draw
move-joker = a joker
move-undo = an undo
move-resign = resigning

## Scores

points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
strokes =
    { $strokes ->
        [one] { $strokes } stroke
       *[other] { $strokes } strokes
    }
over-par =
    { $strokes ->
        [0] level with par
       *[other] { $strokes } over par
    }

## The lines of a score

score-cards = Cards played
score-left = Cards left
score-peaks = Peaks reached
score-draws = Draws
score-groups =
    { $shape ->
        [peaks] Pyramids cleared
        [drawn] Parts cleared
       *[columns] Columns cleared
    }
score-win = Win bonus
score-stock = Stock left
score-jokers = Jokers
score-undos = Undos

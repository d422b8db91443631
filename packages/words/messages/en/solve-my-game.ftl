### The web app's “Solve my game”. $rank is like “seven”, and $place like “row 4, place 2”.

## Choosing the game

leave = Leave; your cards are kept
intro = Stuck in another program, or with real cards? Tap the cards in, and Longrun finds the way.
game = Game
go-on = Back to my cards
enter-all = I know every card
enter-all-is = Get the verdict and every move
enter-seen = I see only the face-up cards
enter-seen-is = Get advice, one move at a time
paste = Paste a board or a position
paste-is = If you have the cards as text
clear = Clear
clear-title = Clear these cards?
clear-text = The cards that you entered and the moves since will be gone for good.

## Pasting

paste-label = The cards as text
paste-help = Suits are optional. Write -- for a card that has gone and ?? for one that is unseen. The stock may be just its number.
paste-use = Use these cards
paste-use-as = Read it as { $variant }
pasted-under-way =
    { $count ->
        [one] This is a game under way, with 1 card in the stock.
       *[other] This is a game under way, with { $count } cards in the stock.
    }

## The picture

picture = Your cards
waste = Waste
stock-size = Cards in the stock
stock-count = Stock: { $count }
place-waste = the waste’s top card
place-stock = stock card { $number }
place-in-column = column { $place }, card { $row }
cell =
    { $state ->
        [blank] { $place }: to enter
        [unseen] { $place }: unseen
        [gone] { $place }: gone
       *[known] { $place }: { $rank }
    }

## Tapping cards in

pad = Card ranks
unseen = Unseen
gone = Gone
take-back = Take back
solve = Solve
advise = Advise me
tap-rank = Tap the rank of { $place }.
counted = { $count } of { $total } entered. Tap any card to change it.
last-card = The last card can only be { $card }.
all-in = Every card is in.
seen-in = Does the stock hold { $count ->
        [one] 1 card
       *[other] { $count } cards
    }? Then ask for advice.
tap-to-change = Tap any card to change it.
fifth = That is a fifth { $rank }, but a deck has four.
fifth-help = Tap the red card that is wrong, or take it back.
fifth-seen = A fifth { $rank }? If so, one of the red cards is wrong: edit it.
must-be-seen = This card lies face up, so tap its rank.
nothing-to-take-back = Nothing to take back. Tap a card to change it.

## Following the solver

edit = Edit cards
restart = Restart
restart-title = Go back to the start?
restart-text = Your moves are forgotten. The cards that you have seen stay known, for another try at the same deal.
at-start = This is where you began.
working = Working out this position…
which-turned = What turned up in { $place }?
which-drawn = What did you draw?
tap-its-rank = Tap its rank.
do-play = Play the { $rank } in { $place }.
do-draw = Draw from the stock.
do-draw-known = Draw. It should be { $card }.
did-play = I played the { $rank }
did-draw = I drew a card
instead = Or say what you did instead
instead-play = Or { $rank }: { $chance }
instead-draw = Or draw: { $chance }
chance = { SHARE($chance) }
chance-tiny = under 1%
chance-of-win = Chance of a win: { $chance }.
only-move = There is no other move.
cannot-play = That card cannot be played now.
goal = Aim for
goal-win = Shortest win
next = Next move
# $score is like “1,220 points” or “3 strokes”.
best =
    { $outcome ->
        [won] At best you win with { $score }.
       *[lost] At best you get { $score }, without a win.
    }
best-found =
    { $outcome ->
        [won] The best found is a win with { $score }.
       *[lost] The best found is { $score }, without a win.
    }
shortest =
    { $count ->
        [one] It can be won in 1 move.
       *[other] It can be won in { $count } moves, and no fewer.
    }
some-win = It can be won in { $count } moves, perhaps fewer.
unwinnable = This game cannot be won.
unwinnable-here = It cannot be won from here.
unwinnable-help = Check the cards, or see the best score.
undecided = The search gave up before finding a win.
see-best = See the best score
cleared = That clears the table. You have won!
stop = Stop here: no move gains more.
stuck = No move is left.
all-moves = All moves
points-from-here = Points count from the position that you entered.

### How to play, in every client. A client shows the sentences that hold for the game.

title = How to play { $game }

## Playing

playing = Playing
goal = Clear all { $count } cards to win.
play-a-card = A card that nothing covers is free. Play one that is one rank higher or lower than the top of the waste, the face-up pile. Suits do not matter.
kings-wrap = A king goes on an ace, and an ace on a king.
kings-stop = A king does not go on an ace, nor an ace on a king. A queen may go on a king.
kings-dead = No card goes on a king, so a king ends your run. A king does not go on an ace.
face-down = A face-down card turns up once it is free.
empty-waste = The waste starts empty, and takes any free card.
stock = Draw from the stock to turn a new card. That ends your run. There are { $count }, and you go through them once.
no-stock = There is no stock: the whole game is one run.
joker = A joker, if your game has one, ends the run, and any free card may follow it.
example-run = On a 7, the run 8, 9, 8 goes up and down.
example-waste = waste

## Points. Each label stands beside its figure.

points = Points
show-points = Show the points
points-run = Cards in a run
# $run is like “+10, +20, +30”.
points-run-figures = { $run }…
points-left = Each card left on the table
points-peaks = The top of the first, second and third peak
points-group =
    { $shape ->
        [peaks] Each pyramid cleared
        [drawn] Each part cleared
       *[columns] Each column cleared
    }
points-win = Winning
points-stock = Each card left in the stock, on a win
points-draw = A draw from the stock
points-joker = A joker
points-undo = An undo
points-repeated-undo = An undo straight after another
fewest-strokes = The fewer strokes, the better.
par = Par is the best result the deal allows, with every card known.
win-outranks = Any win ranks above any loss, whatever the score.

other-game = Rules of another game

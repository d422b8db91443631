### The review of a game with all cards known, and the table on which the page steps through one.

## A move as the subject of a sentence. A card is its label, such as 7♥.

subject-draw = A draw
subject-joker = A joker
subject-undo = An undo
subject-resign = Stopping

## What a move did. $jokers is “left” where a joker could still be played, and otherwise “none”.

lost-win =
    { $jokers ->
        [left] { $move } lost the win without a joker.
       *[none] { $move } lost the win.
    }
lost-win-for-now =
    { $jokers ->
        [left] { $move } lost the win without a joker, for the time being.
       *[none] { $move } lost the win, for the time being.
    }
lost-win-with-joker = { $move } lost the win that a joker could still have brought.
regained-win =
    { $jokers ->
        [left] An undo brought back the win without a joker.
       *[none] An undo brought back the win.
    }
# $amount is like “400 points” or “2 strokes”.
gave-up-points = { $move } gave up { $amount }.
gave-up-at-least = { $move } gave up at least { $amount }.
gave-up-nothing = { $move } gave up nothing.
gave-up-nothing-found = { $move } gave up nothing that the solver could find.
kept-win = { $move } would have kept it.
was-better = { $move } was better.
hidden = That depended on hidden cards.

## The end of the moves

cleared = The table is clear.
ended = The game ends here.
unfinished = The game goes no further than this.
unwinnable =
    { $jokers ->
        [left] This deal could not be won without a joker.
       *[none] This deal could not be won.
    }

## A line of the solver's

comes-next = { $move } comes next.
stop-is-best = Stopping here is best.
stop-is-best-found = The solver found nothing better than stopping here.

## Where the table stands. $score is like “1,240 points” or “7 strokes”.

subtitle = Review · { $deal }
at-move = Move { $move } of { $moves } · { $score }
at-end = The end · { $score }
at-best-line = Best line, { $shown } of { $moves } · { $score }
at-winning-line = Winning line, { $shown } of { $moves } · { $score }

## The graph

reach-unknown = Still reachable: …
reach = Still reachable: { $score }
reach-at-least = Still reachable: { $score } or better
reach-no-win = Still reachable: { $score }, with no win
reach-final = Final score: { $score }
reach-winning-line =
    { $jokers ->
        [left] No-joker win: { $score }
       *[none] This win: { $score }
    }
# $reach is one of the messages above.
with-par = { $reach } · par { $par }
mark-lost = win lost
mark-joker-needed = joker needed
slider = Move
slider-value = After { $move } of { $moves } moves. { $caption }

## Controls, and their answers

step-back = Step back
step-forward = Step forward
play = Play
pause = Pause
best-line = Best line
# Beside “… would have kept it.”
show-how = Show how
as-played = As played
take-over = Take over
done = Done
studying = Studying the game…
seeking-line = Looking for the best line…
over-here = The game is over here. Step back to an earlier move first.

### The review of a game: the page's screen, and what the bot says when a game ends.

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
gave-up-points = { $move } gave up { $points } points.
gave-up-at-least = { $move } gave up at least { $points } points.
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

## Where the table stands

subtitle = Review · { $deal }
at-move = Move { $move } of { $moves } · score { $score }
at-end = The end · score { $score }
at-best-line = Best line, { $shown } of { $moves } · score { $score }
at-winning-line = Winning line, { $shown } of { $moves } · score { $score }

## The graph

reach-unknown = Points still reachable
reach = Still reachable: { $score }
reach-at-least = Still reachable: at least { $score }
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

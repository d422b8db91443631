### What only the page says of puzzles.

## The choice of a puzzle

intro = Every card is shown, the stock too. Exactly one first move wins, and it is not the start of the longest run.
rated = Next puzzle
rated-is = Chosen to suit your rating
daily-is =
    { $result ->
        [solved] Solved today. A new one comes tomorrow
        [missed] Tried today. A new one comes tomorrow
       *[untried] The same for everyone today
    }
streak = Streak
streak-is =
    { $length ->
        [0] Harder and harder, until your first miss
       *[other] Go on from { $length } in a row
    }
solved-count = Solved first time
solved-of = { $solved } of { $tried }
best-streak = Most in a row
first-try-counts =
    { $settled ->
        [true] Only your first try at a puzzle counts for your rating.
       *[false] Only your first try at a puzzle counts. Your rating moves quickly at first, and then settles.
    }
estimate-means = A puzzle’s difficulty is an estimate, worked out from the ways to play it and not from players’ results.
share = Share this puzzle

## The table

finding = Finding a puzzle…
in-a-row = In a row
streak-over = Streak ended at
waste = Waste
next-draw = Draw
later-draws = Then
draw-card = Draw the { $card }
later-cards = Then in the stock: { $cards }
drawn-in-order = The stock is drawn in order, from the left.
why = Show why
replay = Play again
next = Next
new-streak = New streak

## Asking before the solution is shown

reveal-title = Show the solution?
reveal-rated = This puzzle will count as a miss for your rating.
reveal-streak = This puzzle will count as a miss for your rating, and your streak will end.
reveal-yes = Show it
reveal-no = Keep thinking

### Puzzles, on the page and in Discord.

title = Win from here
numbered = Puzzle { DIGITS($number) }
daily = Daily puzzle
rules =
    { $kings ->
        [wrap] { $game }: king and ace connect
       *[stop] { $game }: king and ace do not connect
    }
estimate = Estimated difficulty
rating = Your rating

## How a try stands. $move is “7♥” or “a draw”.

goal = Clear the table. Only one first move wins.
right-so-far = Right so far. The win is still there.
solved-first = Solved at the first try.
solved-later = Solved. Only the first try is rated.
missed = After { $move } there is no way to win.
stranded = The { $card } can no longer be played.
best-leaves =
    { $count ->
        [one] Whatever follows, at least one card stays.
       *[other] Whatever follows, at least { $count } cards stay.
    }
dead-end =
    { $count ->
        [one] Nothing more fits, and 1 card is left.
       *[other] Nothing more fits, and { $count } cards are left.
    }
# A step of a line such as “7♥, 8♣, draw, 2♦”.
step-draw = draw
way-to-win = The way to win: { $line }.
way-begins = The way to win begins: { $line }.
stock-in-order =
    { $count ->
        [0] No card is left in the stock.
       *[other] Stock, next card first: { $cards }.
    }

## Buttons

retry = Try again
solution = Solution

## Discord

command = Today’s puzzle: every card is shown, and one move wins
best-way-on = The picture shows the end of the best way on: { $line }.
figure-estimate = Difficulty about **{ $difficulty }** (an estimate)
figure-rating = Your rating **{ $rating }**
figure-change = { SIGNED($change) } from this puzzle
tried-before = You have had your rated try at this one.
more-on-web = More puzzles

### What a game meant, on the end screen.

first-win = Your first win! Every card is cleared. Well played.
first-win-here = Your first win at { $game }.
best-score = Your best score yet, beating { $before }.
best-time = Your quickest win yet, beating { $before }.
best-run = Your longest run yet: { $count } cards.
win-streak = That is { $count } wins in a row.
day-streak = That is a daily on { $count } days in a row.
close = So close: { $count } of { $all } cards cleared.
cleared = You cleared { $count } of { $all } cards.
difficulty-easy = Difficulty: easy.
difficulty-medium = Difficulty: medium.
difficulty-hard = Difficulty: hard.

## One thing to try next

next = Try next
next-review = See where this game turned
next-easy = An easier deal
next-hard = A harder deal
next-daily = Today’s daily { $game }
next-variant = A new game: { $game }
next-challenge = One of today’s challenges
next-round = Nine holes on a course

### The web app's end screen.

won = You won
lost = Game over
cleared = The table is clear
cards-left =
    { $count ->
        [one] 1 card left
       *[other] { $count } cards left
    }
longest-run = longest run { $run }
# The share is shown in large type.
share-of-par = { $share } of par
score = Score
times = × { $count }
total = Total
show-score = Show the score

## The player's score beside the coach's and par

mark-you = You
mark-coach = Coach
mark-par = Par
mark-won = won
mark-lost = lost
mark-best-found = best found

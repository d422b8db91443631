### A player's statistics, in every client.

title = Statistics
played = Played
won = Won
win-rate = Win rate
win-streak = Win streak
best-streak = Best streak
best-score = Best score
fewest-strokes = Fewest strokes
best-time = Best time
longest-run = Longest run
share-of-par = Share of par
over-par = Over par
# Stands for a figure that there is none of yet.
none = –
# Under the share of par: the games that it is the mean of.
mean-of =
    { $played ->
        [one] mean of { $count } of 1 game
       *[other] mean of { $count } of { $played } games
    }
losses-have-no-share = A lost game of { $variant } has no share of par if its deal could be won, so such losses are not in the mean.
totals =
    { $played ->
        [one] In all: 1 game played, { $won } won.
       *[other] In all: { $played } games played, { $won } won.
    }
what-counts = Retries and practice are not counted. Games with help count, for streaks too, but set no best score, best time or longest run.
# $options is like “One joker, no undo”.
kind = { $variant }: { $options }
# Tells apart games whose names are the same.
numbered = { $kind }, no. { $number }
choose-kind = Game and options
loading = Loading…
empty = Finish a game, and it will be here with its review.

## The chart

chart = Share of par over time
accuracy-chart = Accuracy over time
accuracy-pending =
    { $count ->
        [one] Working out the accuracy of 1 more game…
       *[other] Working out the accuracy of { $count } more games…
    }
games-to-a-point = { $count } games to a point
chart-points = Oldest first: { $shares }
chart-lost = lost
chart-share-lost = share of games lost
# A point of the chart, read aloud.
point-lost = { SHARE($share) } (lost)
point-partly-lost = { SHARE($share) } ({ SHARE($lost) } lost)

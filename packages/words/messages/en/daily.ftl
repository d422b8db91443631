### The daily deal.

## A result to share. It names no card and no share of par, which would give par away.

daily-share-title = Longrun daily { $game }, { $date }
daily-share-won = Won with { $score } points
daily-share-finished = Finished with { $score } points
daily-share = Share result

## Choosing a daily

daily-dialog-title = Daily deals
daily-choice = One winnable deal a day, the same for everyone
daily-day-before = Day before
daily-day-after = Day after
daily-date = Date
daily-streak = Day streak
daily-par = Par
daily-next = Next deal
daily-won-of-par = Won with { $score } points · { SHARE($share) } of par
daily-finished-of-par = Finished with { $score } points · { SHARE($share) } of par
daily-others-work = Every other game works without it.

## Its day. $date is the daily's own; $weekday and $time are by the player's clock.

daily-times-open = This daily counts for { $date }. The next one comes on { $weekday } at { $time }, your time.
daily-times-finishing = This daily counts for { $date }. It closes on { $weekday } at { $time }, your time.
daily-times-too-late = It is too late to start the daily of { $date }. Those who began it are still finishing. You can play it unranked from { $time }, your time.
daily-times-closed = The daily of { $date } has closed. You can still play its deal, unranked.

## Starting

daily-title = Daily { $game }
daily-one-attempt = You have one attempt, and it begins when you press Play. There is no clock, and you can leave and come back.
daily-play = Play today’s daily
daily-continue = Continue today’s daily
daily-finish-yesterday = Finish yesterday’s daily
daily-go-to-today = Go to today’s daily
daily-play-unranked = Play this deal, unranked
daily-dealing = Dealing…
daily-review = Review my game
daily-moves-kept = Your moves are kept. They will be sent, and the game will open, as soon as the server answers.
daily-will-retry = This page will try again by itself.

## At the table

daily-subtitle = Daily, { $date }
daily-leave = Leave
daily-leave-note = saved
daily-ranks = Ranks
daily-finish-warning = This is your one attempt at this daily. It ends here, and your score goes on the leaderboard.
daily-leaderboard = Leaderboard
daily-play-on = Play on
daily-par-later = Par, the coach’s score and the review come once this daily has closed, on { $weekday } at { $time }.
daily-par-ready = This daily has closed, so it can be reviewed.
daily-review-later = A daily can be reviewed once it has closed, on { $weekday } at { $time }.

## The leaderboard

daily-nobody-yet = Nobody has finished this daily yet.
daily-nobody = Nobody finished this daily.
daily-place = Place
daily-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
daily-score = Score
daily-you = (you)
daily-won = won

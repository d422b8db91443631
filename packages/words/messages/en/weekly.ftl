### The weekly round on the page. $day and $time are by the player's clock.

title = Weekly round
remark = weekly
week = Week of { $date }
week-before = Week before
week-after = Week after
one-attempt = You have one attempt, without hints, and it begins when you press Play. You can leave and come back until { $day } at { $time }.
closes = This round closes on { $day } at { $time }.
closed = This week has closed.
closed-playable = { closed } You can still play its holes, unranked.
others-work = Rounds on your own work without it.
play = Play this week’s round
play-unranked = Play it unranked
finish-last = Finish last week’s round
my-card = My scorecard
nobody-yet = Nobody has finished this round yet.
nobody = Nobody finished this round.
review-later = The holes can be reviewed once the week has closed, on { $day } at { $time }.

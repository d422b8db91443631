### The web app's calendar, and its challenges.

title = Calendar
# The day that begins a row: 1 for Monday, or 7 for Sunday.
first-weekday = 1
month-before = The month before
month-after = The month after
day =
    { $day }: { $met } of 3 challenges met, { $dailies ->
        [one] { $dailies } daily
       *[other] { $dailies } dailies
    } played
legend = A dot is a challenge met, and a star a daily played. Each counts towards the month’s medal, whenever you play it. Choose any day.
medal =
    { $medal ->
        [bronze] Bronze for { $month }
        [silver] Silver for { $month }
        [gold] Gold for { $month }
       *[none] The medal for { $month }
    }
towards =
    { $medal ->
        [bronze] { $count } done. Bronze is at { $needs }.
        [silver] { $count } done. Silver is at { $needs }.
       *[gold] { $count } done. Gold is at { $needs }.
    }
done = { $count } challenges and dailies done.

## A day

making = Setting the challenge…
begun = Begun
dailies = Today’s dailies
past-dailies = Its dailies, unranked
played = Played

## The table

subtitle = { $level } · { $which }
goals = Goals
start-over = Restart
start-over-title = Start this challenge over?
try-costs-nothing = This try ends, and counts against nothing. You can try again at any time.
watching = One way to meet the goal.
only-watching = You are watching. Choose Try again to play.
stop-watching = Back to my try
day-met =
    { $count ->
        [1] The first of the day’s three.
        [2] Two of the day’s three.
       *[other] That is all three for the day. Well played!
    }
next-challenge = Next challenge
share = Share

### Badges. Each has a name, and a line on how it is earned, in which $count is its target.

title = Badges
earned = Earned: { $count } of { $all }
to-earn = To earn
earned-on = Earned on { $day }
progress = So far { $progress } of { $target }
progress-share = Best so far { SHARE($share) }
new =
    { $count ->
        [one] New badge
       *[other] New badges
    }
what-counts = Badges come from your finished games, old and imported ones too. Retries and practice earn none. A game with a hint counts, except where the badge says “without help”.

first-win = First Summit
first-win-how = Win a game.
ten-wins = Hill Walker
ten-wins-how = Win { $count } games.
hundred-wins = Mountain Crown
hundred-wins-how = { ten-wins-how }
no-net = Travelling Light
no-net-how = Win without help, with jokers and undo turned off.
short-run = Good Stride
short-run-how = Make a run of { $count } without help, in a game with a stock.
middle-run = Full Flow
middle-run-how = { short-run-how }
long-run = The Long Run
long-run-how = { middle-run-how }
short-streak = Hat Trick
short-streak-how = Win { $count } games in a row.
long-streak = Steady Flame
long-streak-how = { short-streak-how }
near-par = Near the Mark
near-par-how = Win with { $count }% of par or more, without help.
par = Flawless
par-how = Win with par, the best that the deal allows, without help.
coach = Star Pupil
coach-how = Meet a challenge to beat the coach.
first-daily = Daybreak
first-daily-how = Finish a daily.
daily-week = Seven Days
daily-week-how = Finish a daily on { $count } days in a row.
many-dailies = High Noon
many-dailies-how = Finish { $count } dailies.
some-games = Explorer
some-games-how = Win { $count } different games, by their own rules.
every-game = Full Deck
every-game-how = Win each of the { $count } games, by its own rules.
first-round = Nine Holes
first-round-how = Finish a round on your own, without help.
every-course = Grand Tour
every-course-how = Finish each of the { $count } courses on your own, without help.
first-challenge = Challenger
first-challenge-how = Meet a challenge, at any try.
many-challenges = Champion
many-challenges-how = Meet { $count } challenges.

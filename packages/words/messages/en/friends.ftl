### Races, rounds and tables on the page. $kind is live, leisure or table.

game = Game
one-deal = One deal
nine-holes = Nine holes
make-live = Race
make-live-note = Everyone plays the same deal at once, for up to ten minutes.
make-table = Table
make-table-note = You share one game, and take turns.
make-table-no-stock = This game has no stock, so there is no draw to pass the turn.
make-leisure = Challenge
make-leisure-note = You play now. Friends play the same deal within a day.
make-live-round-note = Everyone plays the same nine holes at once, for up to half an hour.
make-table-round-note = In a round, each player has cards of their own.
make-leisure-round-note = You play now. Friends play the same nine holes within a day.
friends-expected = Friends to challenge
race-coach = Race the coach now
add-coach = Give the coach a seat
strength-gentle = Gentle
strength-steady = Steady
strength-sharp = Sharp
code-field = Have a friend’s code?
code-open = Open
recent = Your recent matches
heading =
    { $kind ->
        [table] { $game } table
        [leisure] { $game } challenge
       *[live] { $game } race
    }
heading-round =
    { $kind ->
        [leisure] { $course } challenge
       *[live] { $course } round
    }
recent-match = { $heading }, { $day }

## Joining

invited = { $host } invites you.
join = Take a seat
no-account = No account is needed. The other players see your name.
no-match = No such match

## Before the start

invite-title = Invite friends
invite-text = Play Longrun with me: { $heading }
invite-share = Share the link
invite-picture = QR code of the link to this match
invite-steps = Or read out the code. Friends enter it at { $site }, under Play with friends.
invite-done = Play
players = Players
tag-you = you
tag-host = host
tag-coach = computer
tag-left = left
remove = Remove
remove-named = Remove { $name }
remove-title = Remove { $name }?
remove-text = They will not be able to join this match again.
start = Start
waiting-for-host = Waiting for { $host } to start.
take-over = Take over as host
starting-in = Starting in
give-up-seat = Give up my seat
leave-title = Give up your seat?
leave-text = The others go on without you. You can come back by the link while there is a seat.
leave-text-host = The next player becomes the host. You can come back by the link while there is a seat.

## At the table

race-subtitle = Race
# $time is one of the two below.
race-subtitle-timed =
    { $kind ->
        [leisure] Challenge · { $time }
       *[live] Race · { $time }
    }
time-left = { $time } left
time-ends = ends { $time }
clock-runs = The clock is running: { $time }.
table-subtitle = Table
leave = Leave
standings = Standings
rivals = The other players
progress = { $cards } left · { $score }
progress-hole = Hole { $hole } · { $score }
progress-cleared = Cleared · { $score }
progress-finished = Done · { $score }
finish-warning = Your score stands as it is, and you cannot go on in this race.
waiting-for-rivals = You have finished. The places come when everyone has.
reconnecting = Reconnecting. Nothing is lost.
your-turn = Your turn.
your-turn-title = Your turn · Longrun
their-turn = { $name }’s turn.
their-turn-after = { $name }’s turn. The last move was { $move }.
skip = Skip
end-table-warning = This ends the game for everyone at the table.
# $score is like “1,240 points”.
table-won = The table won, with { $score }.
table-lost = The game is over, with { $score }.

## After a race

shared-win = A shared win
winner = { $name } won
column-place = Place
column-player = Player
column-left = Left
hole-done = Done
card-of = Scorecard of
column-score = Score
column-wins = Wins
par = Par
par-inexact = Best found
graph = The score after each move
compare = Compare with
parted-at-once = You parted at the first move: { $mine } for you, { $theirs } for { $name }.
parted =
    You and { $name } made the same { $count ->
        [one] first move
       *[other] first { $count } moves
    }. Then, with { $waste } on the waste: { $mine } for you, { $theirs } for { $name }.
never-parted = You and { $name } made the very same moves.
stopping = stopping
review-theirs = Review their game
rematch = Rematch
rematch-ready = A rematch is ready.
rematch-join = Join the rematch

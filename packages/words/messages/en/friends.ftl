### Races and tables on the page. $kind is live, leisure or table.

game = Game
make-live = Race
make-live-note = Everyone plays the same deal at once, for up to ten minutes.
make-table = Table
make-table-note = You share one game, and take turns.
make-table-no-stock = This game has no stock, so there is no draw to pass the turn.
make-leisure = Challenge
make-leisure-note = You play now. Friends play the same deal within a day.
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
starting-in = Starting in
give-up-seat = Give up my seat
leave-title = Give up your seat?
leave-text = The others go on without you. You can come back by the link while there is a seat.
leave-text-host = The next player becomes the host. You can come back by the link while there is a seat.

## At the table

race-subtitle = Race
race-subtitle-live = Race · { $time } left
race-subtitle-leisure = Challenge · ends { $time }
table-subtitle = Table
leave = Leave
leave-note = it is saved
standings = Standings
rivals = The other players
progress = { $cards } left · { $score }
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
table-won = The table won, with { $score } points.
table-lost = The game is over, with { $score } points.

## After a race

shared-win = A shared win
winner = { $name } won
column-place = Place
column-player = Player
column-left = Left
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

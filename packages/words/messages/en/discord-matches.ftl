### Races, turn pings and the daily's post in Discord.

command-race = Open a race: everyone plays the same deal, in private
command-join = Bring a race, a round or a table from the web into this channel
command-pings = Choose whether a table pings you when it is your turn
command-daily-post = Post this server’s results when each daily closes (Manage Server)
option-pace = Live by default
pace-live = Live: ten minutes
pace-leisure = At leisure: within a day
option-match-code = The code of nine letters, or the link
option-pings = True to be pinged
option-daily-post = True to post, false to stop
option-channel = This channel by default

button-web = Play on the web
button-board = Show my board
button-coach = Add the coach
button-remove = Remove a player
remove-whom = Whom do you want to remove?
remove-nobody = Nobody else has a seat yet.
remove-done = { $name } has been removed.
footer-code = Code { $code }
starts = The cards are dealt { $when }.
ends = It ends { $when }, or when all have finished.
ends-at-leisure = It ends { $when }, or once { $count } have played.
board-hint = Press **Show my board** to play. Only you see your cards.
wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
take-over = If they have gone, press again { $when } to take over.
open-another-race = Open another with `/solitaire race`.
not-shared = This is someone’s own game, which nobody else can join.

ping = { $user }, it is your turn at the table.
button-no-pings = Stop pinging me
pings-on = Tables will ping you when it is your turn.
pings-off = Tables will not ping you. `/solitaire pings on: True` turns it back on.

daily-post-on = When each daily closes, I will post this server’s results in { $channel }. I need View Channel and Send Messages there.
daily-post-off = I will not post the daily’s results.
daily-post-needs-server = This works only in a server that has added Longrun.
daily-post-needs-manager = Only a member with Manage Server can change that.
daily-post-needs-token = This Longrun cannot post by itself yet. Its owner must give it the secret DISCORD_TOKEN.
daily-post-title = The daily of { $date }
daily-post-par = par { $score }
daily-post-more = and { $count } more
daily-post-streak =
    { $count ->
        [one] This server’s streak: 1 day
       *[other] This server’s streak: { $count } days
    }
button-today = Today’s { $game }

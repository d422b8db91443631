### The Discord bot. Bodies are Discord's markdown; titles, footers, labels and alt text are plain.
### $when is a time that each reader sees as “in 3 hours”.

## The command. Discord allows a description 100 characters.

command = Tri Peaks and Golf solitaire
command-play = Start a game of your own
command-table = Open a table where the channel takes turns
command-daily = Play today’s deal, in private
command-leaderboard = See how this server did in the daily
command-resume = Post the board of your unfinished game again
command-stats = See your wins and records
command-rules = Read how to play and score
command-link = Be one player here and on the web
command-forget-me = Erase everything stored about you, here and on the web
option-variant = Which game (default: { $game })
option-deal = A deal number, such as 617
option-jokers = How many jokers (default: the usual for the game)
option-winnable = Deal a game that can be won (default: yes)
option-difficulty = How hard a winnable deal to ask for (default: any)
option-private = Show the game to you alone (default: no)
option-public = Show them to the channel (default: no)
option-layout = A hole’s name, or a drawing: # for a card, . for a gap, / between rows
option-facedown = Whether covered cards lie face down
option-kings = What may go on a king, and where a king may go
option-scoring = How the game is scored
# $name and $note are like “Dead” and “No card goes on a king”.
option-choice = { $name }: { $note }
option-day = Which daily, or a week or month of them (default: today’s)
option-code = The code from the web page (default: get a code to type there)
today = Today
yesterday = Yesterday

## Private notes

fault = Something went wrong on my side. Your game is as it was last saved: please try again in a moment.
too-fast = That was a lot at once, so nothing was done. Please try again in a minute.
dailies-off = There are no dailies here: whoever runs this bot has not set them up.
unknown-command = I do not know that command. Try `/solitaire play`.
unknown-button = I do not know that button. Try `/solitaire resume`.
unknown-game = That game is no longer stored. Start one with `/solitaire play`.
for-someone-else = That question was for someone else.
start-your-own = Start your own with `/solitaire play`.
not-yours = That is someone else’s game.
open-another-table = Open another table with `/solitaire table`.
try-again = Try again { $when }.
only-host-ends = Only the host, { $name }, or a member who can manage messages may end this table.
only-for = That is only for { $games }.
# $most is the most jokers that the game allows.
jokers-offered =
    { $most ->
        [0] { $game } is played with no joker.
        [1] { $game } is played with no joker or one joker.
       *[unlimited] { $game } is played with no joker, one joker or unlimited jokers.
    }
deal-or-winnable = A deal number fixes the cards, so give either `deal` or `winnable`.
difficulty-alone = A difficulty chooses a winnable deal for you, so leave out `deal` and `winnable`.
table-needs-server = A table needs a server channel. Here, try `/solitaire play`.
leaderboard-needs-server = Each server has its own leaderboard, so ask for it in a server.
nothing-to-resume = You have no unfinished game. Start one with `/solitaire play`.
finish-daily-first = Finish the daily first.
already-shared = You have already shared this result here.

## The board

someone = Someone
owner = {"**"}{ $name }**’s game
figure-score = Score **{ $points }**
figure-strokes = Strokes **{ $strokes }**
figure-run = Run **{ $count }**
figure-next = Next card **{ $worth }**
figure-stock = Stock **{ $count }**
figure-jokers =
    { $count ->
        [unlimited] Jokers **unlimited**
       *[other] Jokers **{ $count }**
    }
figure-cards-left = Cards left **{ $count }**
figure-share = {"**"}{ SHARE($share) }** of par
stuck =
    { $ways ->
        [both] Nothing fits, and there is nothing to draw. You can play a joker or undo, or stop here.
        [joker] Nothing fits, and there is nothing to draw. You can play a joker, or stop here.
        [undo] Nothing fits, and there is nothing to draw. You can undo, or stop here.
       *[none] This game has reached its limit of moves.
    }
footer-winnable = A winnable deal
footer-retry = Retry: not counted
notice-earlier-board = That button was from an earlier board, so nothing was played. This is the game now.
# $cards is like “9♠, K♦, 4♥”.
notice-drawn =
    { $count ->
        [one] You drew { $cards }.
       *[other] You drew { $count } cards: { $cards }.
    }
notice-dealt = The next game has begun. If you do not see its board, use `/solitaire resume`.
notice-skipped = { $name } was skipped.
notice-yesterday = You began this daily yesterday. Finish it, then ask again for today’s.

## A table

turn = {"**"}{ $name }** to play. A draw passes the turn.
table-empty = The table is empty. Press **Join** to take it over.
more-who-left = and { $count } more who left
table-rules-title = At a table
table-rules = A turn is one run. A draw passes it on and a joker keeps it. Points go to whoever moved, there is no undo, and you win or lose together.
other-games = Other games: { $games }

## Buttons

# $price is like “+30”.
button-priced = { $label } { $price }
button-more-cards = More cards
button-no-card = No card fits
button-draw = Draw ({ $count })
button-until = Draw until a card fits
button-until-priced = Draw until a card fits, { $price } each
button-review = Review on the web
button-resign = Resign
button-join = Join
button-skip = Skip idle player
button-end-table = End table

## Asking before a game is given up

ask-retry = Give up this game and retry its deal?
ask-new = Give up this game for a new deal?
ask-end-table = End this game for everyone at the table?
ask-kept = Nothing has changed. Play on.
ask-done =
    { $action ->
        [retry] The deal starts again.
        [new] The new deal is on the board.
       *[resign] The game is over.
    }
ask-too-late = The game had moved on since I asked, so I left it as it is.

## The end of a game

end-won = 🏆 **Cleared!**
end-lost =
    { $count ->
        [one] {"**"}Game over**, with 1 card left.
       *[other] {"**"}Game over**, with { $count } cards left.
    }
end-line = { $label }: **{ $points }**
end-line-counted = { $label } ({ $count }): **{ $points }**
end-longest-run = Longest run: { $count }
end-par = Par is { $score }.
end-par-for-win = Par is { $score }, for a win.
end-par-inexact = Par is not known for certain; the best line found scores { $score }.
# $verdict is what the review says of the move.
end-moment = Move { $number }: { $verdict }

## The daily

daily-closes = This daily closes { $when }.
daily-everywhere = It is the same deal for everyone, and the same attempt here and on the web once you use `/solitaire link`.
result-won = {"**"}{ $name }** cleared the table 🏆
result-lost =
    { $count ->
        [one] {"**"}{ $name }** left 1 card
       *[other] {"**"}{ $name }** left { $count } cards
    }
result-streak = { $count } days running
result-footer = Play it with /solitaire daily
leaderboard-nobody-yet = Nobody here has finished it yet. Be the first with `/solitaire daily`.
leaderboard-nobody = Nobody here played it.
leaderboard-players =
    { $count ->
        [one] 1 player on this server
       *[other] { $count } players on this server
    }

## Statistics

stats-none = You have not finished a game yet. Start one with `/solitaire play`.
stats-of = {"**"}{ $name }**’s games
stats-none-of = None is finished yet.
stats-won = Won **{ $won }** of **{ $played }**
stats-daily-streak = Daily streak **{ $current }** (best { $best })
stats-tables = Tables won **{ $won }** of **{ $played }**
stats-more-kinds =
    { $count ->
        [one] And 1 more kind of game.
       *[other] And { $count } more kinds of game.
    }
stats-lost = { $score } (lost)

## One player, here and on the web

link-title = Discord and the web
link-code = On the web page, open the menu, choose **Play on another device**, then **I have a code**, and type:
link-code-warning = It works once, and runs out { $when }. Whoever types it plays as you, so give it to nobody.
link-other-way = If the page shows you a code instead, use `/solitaire link` with that `code`.
link-joined = You are one player here and on the web, with one daily, one streak and the same statistics.
link-name-hidden = Outside your Discord servers you are **{ $name }**. Your Discord name is not shown there.
link-name-shown = Outside your Discord servers you are shown by your Discord name, **{ $name }**.
link-show-name = Show my Discord name there
link-hide-name = Hide my Discord name there
link-unlink = Unlink
link-bad-code = That is not a code. One looks like `K7QM-3XPD`, and the web page shows it under **Play on another device**.
link-unknown-code = That code is wrong, used or more than ten minutes old. Get a new one from the web page.
link-taken = That player is linked to another Discord user. Unlink it on the web page first.
link-alone = You are not linked to a player on the web.
unlink-title = Unlink from the web?
unlink-warning = Your games, streak and statistics stay with your player on the web, and here you start afresh. You can link again later.
unlink-keep = Stay linked
unlink-done = You are unlinked. Your games are with your player on the web.

## Erasing

forget-title = Erase your data?
forget-warning = This erases your games, statistics, streaks and leaderboard places everywhere: on every server, and on the web and all your devices if you have linked them. It takes you off every table, and cannot be undone. Messages already posted stay in their channels.
forget-keep = Keep my data
forget-erase = Erase everything
forget-done = Everything stored about you has been erased, everywhere.
forget-kept = Nothing was erased.

## The table in words: a picture's alt text, and the board where pictures are not allowed

alt-won = { $game }, won. The table is clear. Score { DIGITS($score) }.
alt-won-strokes = { $game }, won. The table is clear. Strokes { $strokes }.
alt-opening = { $game }. { $waste }.
alt-over = The game is over.
alt-any-card = Any exposed card can be played.
alt-stock = Stock { $count }.
alt-progress =
    { $count ->
        [one] Score { DIGITS($score) }, run { $run }, 1 card left.
       *[other] Score { DIGITS($score) }, run { $run }, { $count } cards left.
    }
alt-progress-strokes =
    { $count ->
        [one] Strokes { $strokes }, run { $run }, 1 card left.
       *[other] Strokes { $strokes }, run { $run }, { $count } cards left.
    }
alt-column = Column { $number }: { $card }.
alt-column-covering = Column { $number }: { $card }, then { $ranks }.
alt-tips = Row 1, the tips: { $cards }.
alt-row = Row { $number }: { $cards }.
alt-covered = covered { $rank }
alt-hidden = hidden
alt-gap = gap

# Why the referee refused an action. Each id is the refusal's code.

not-your-game = This is { $name }’s game.
not-offered = That cannot be done in this kind of game.
not-seated = You have no seat here. Join first.
not-host = Only the host, { $name }, can do that.
not-your-turn = It is { $name }’s turn. It passes on when they draw.
own-turn = It is your own turn. A draw passes it on.
too-soon = A player can be skipped after two idle minutes.
match-full = All { $seats } seats are taken.
too-few-players = A race needs a second player. Invite a friend, or give the coach a seat.
not-started = This match has not started yet.
already-started = This match has already started.
match-over = This match is over.
match-not-over = This match is not over yet.
unknown-seat = That player is no longer here.
removed = The host has removed you from this match.
stale-version = The game has moved on. This is how it stands now.
daily-closed = This daily has closed.
unknown-match = There is no match with this code. Check it, or ask for a new one: an unfinished match is kept for 30 days.

# The coach in a seat. The strength is gentle, steady or sharp.

coach-name =
    { $strength ->
        [gentle] Gentle coach
        [sharp] Sharp coach
       *[steady] Steady coach
    }

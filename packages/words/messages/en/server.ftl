### The web app's dealings with the server.

## When it does not answer

server-offline = This needs the Longrun server, and you are offline.
server-unreachable = This needs the Longrun server, which cannot be reached.
server-busy = The server is busy. Please try again in a moment.
server-retrying = The server has asked us to wait. This will go on by itself.
server-fault = Something went wrong on the server. Please try again later.
server-loading = One moment…
server-try-again = Try again

## Moves on their way

server-waiting = Waiting for the server…
server-stalled = No connection. Your moves are kept, and will be sent by themselves.
server-tap-held = Still waiting for your last move. That tap was not counted.
server-moves-refused = Some moves that were waiting to be sent could not be made. { $reason }

## Refusals

server-bad-code = That is not a whole code. A code has 8 letters and digits, and a recovery key has 20.
server-bad-name = A name needs 1 to 32 characters that can be seen.
server-dailies-off = This server has no daily deals.
server-discord-linked = Each of the two players has a Discord account of their own. Unlink one of them first.
server-last-credential = That is the only way left to reach your player. Make a recovery key first.
server-moved-on = This game moved on in another window.
server-newer-data = The server needs an update before it can open this.
server-no-daily = There is no daily for that day.
server-no-weekly = There is no round for that week yet.
server-weekly-open = This weekly round is its player’s alone until the week has closed.
server-no-discord = Discord is not linked any more.
server-not-yours = This game belongs to another player.
server-unknown-code = That code does not work. Check each letter. A code works once, for ten minutes, so you may need a new one.
server-unknown-device = That device has been removed already.
server-unknown-game = The server no longer has this game.
server-unknown-player = This device is no longer linked to a player.
server-refused = The server refused this ({ $code }).

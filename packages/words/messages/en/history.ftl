### The web app's list of finished games, and its export file.

title = History
won-with = Won, { $score }
lost-with = Lost, { $score }
share = { SHARE($share) } of par
daily = { $day } · daily
unverified = { $day } · daily, from a file
helped = { $day } · with help
practice = { $day } · practice
review = Review
more = Show more

## Export and import

export = Export
import = Import
checking = Checking the file…
added =
    { $added ->
        [one] Added 1 game.
       *[other] Added { $added } games.
    }
added-some =
    { $known ->
        [one] { added } You already had 1 game.
       *[other] { added } You already had { $known } games.
    }
# $cause is one or more whole sentences.
refused = { $cause } Nothing was changed.
unreadable = This file could not be read.
too-big = This file is over the limit of { $megabytes } MB.
not-json = This is not a Longrun export, or it was cut short: it is not whole JSON.
not-an-export = This is not a Longrun export.
newer-file = This file is from a newer Longrun. Update, then import it.
no-games = This file has no list of games.
damaged-game = Game { $number } of the file is damaged. { $cause }
bad-entry = It is not a game.
bad-field = Its “{ $field }” is missing or wrong.
unfinished = It is not finished.
impossible = The rules do not allow its result.

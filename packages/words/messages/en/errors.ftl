### What is wrong with a deal number, an option or a record.

## $given, below and in boards.ftl, is one of these.

given-text = “{ $text }”
given-nothing = nothing
given-list = a list
given-object = an object

## Arguments

unknown-variant = There is no game called { $given }. The games are { $known }.
no-daily = { $variant } has no daily deal. The dailies are { $known }.
bad-deal = A deal is a whole number from 1 to { DIGITS($limit) }, not { $given }.
deal-and-board = Give a deal number or a board, not both.
unknown-move = A move is a card such as 7H, or draw, joker, undo or resign, not { $given }.
bad-jokers = Jokers are 0, 1 or “unlimited”, not { $given }.
takes-no-jokers = { $variant } is played without jokers.
bad-undo = Undo is true or false, not { $given }.
bad-budget = A budget is a whole number of positions, 0 or more.
bad-difficulty = A difficulty is “easy”, “medium” or “hard”.
bad-use-jokers = “useJokers” is true or false.
bad-time = A time is in epoch milliseconds, within years 0 to 9999.
bad-date = A date is a day of the calendar, written like 2026-12-25.
no-secret = The daily deal needs a secret, as text that is not empty.
no-view = A hint needs a view: call hint(view(game)).

## Records

newer-record = This game was saved by a newer Longrun. Update to open it.
record-not-object = This game record cannot be read: it is not an object.
record-version = This game record cannot be read: its version is { $given }.
record-without-deal = This game record cannot be read: it has no deal or board.
record-without-options = This game record cannot be read: it lacks the options, jokers and undo.
record-without-moves = This game record cannot be read: it has no list of moves.
record-too-long = This game record cannot be read: it has more than { DIGITS($limit) } moves.
# $cause is a whole sentence.
record-refused = This game record cannot be read: { $cause }

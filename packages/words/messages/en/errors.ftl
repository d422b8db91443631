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
bad-puzzle = A puzzle is a whole number from 1 to { DIGITS($limit) }.
bad-challenge = A challenge is a whole number from 1 to { DIGITS($limit) }.
bad-challenge-goal = A goal is the “goal” of a challenge on the same layout.
bad-rating = A puzzle’s difficulty is a number, such as 1200.
deal-and-board = Give a deal number or a board, not both.
unknown-move = A move is a card such as 7H, or draw, joker, undo or resign, not { $given }.
bad-jokers = Jokers are 0, 1 or “unlimited”, not { $given }.
takes-no-jokers = { $variant } is played without jokers.
bad-undo = Undo is true or false, not { $given }.
bad-budget = A budget is a whole number of positions, 0 or more.
bad-difficulty = A difficulty is “easy”, “medium” or “hard”.
bad-use-jokers = “useJokers” is true or false.
bad-shortest = “shortest” is true or false.
no-winnable-deal = No winnable deal turned up among { DIGITS($tried) } under these rules. Try fewer cards, or let runs wrap from king to ace.
bad-time = A time is in epoch milliseconds, within years 0 to 9999.
bad-date = A date is a day of the calendar, written like 2026-12-25.
no-secret = The daily deal needs a secret, as text that is not empty.
no-view = A hint needs a view: call hint(view(game)).
bad-goal = “goal” is “win” or “score”.
bad-stock = “stock” lists each card of the stock once, or null for it.

## House rules

rules-not-object = House rules are an object, not { $given }.
unknown-rule = There is no house rule called { $given }. The rules are { $known }.
bad-face-down = “faceDown” is true or false, not { $given }.
bad-kings = The king rule is one of { $known }, not { $given }.
bad-scoring = The scoring is one of { $known }, not { $given }.
takes-no-rules = { $variant } has no stock, and takes no house rules.
needs-three-peaks = The scoring “{ $scoring }” needs exactly three cards that cover nothing, but this layout has { $found }.
layout-not-text = A layout is a drawing in text, not { $given }.
layout-too-long = A layout is at most { DIGITS($limit) } bytes of text.
layout-mark = The layout has { $given } in row { $row }. Write # for a card, and a dot or a space for a gap.
layout-tab = The layout has a tab in row { $row }, which could be any width. Write a dot or a space for a gap.
layout-crowded = The layout has two cards too close in row { $row }. Leave a gap between them.
layout-too-high = The layout has a row { $row }, but may be at most { $limit } rows high.
layout-too-wide = The layout reaches too far in row { $row }: it may be at most { $limit } cards wide.
layout-too-many = The layout passes its limit of { $limit } cards in row { $row }.
layout-too-few = A layout needs at least { $limit } cards, but this one has { $found }.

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

### What is wrong with a pasted board. “Talon:” and “Foundations:” belong to the format.

board-empty = The board is empty.
board-not-text = A board is text, not { $given }.
board-too-long = A board is at most { DIGITS($limit) } bytes of text.
not-a-card = { $given } on line { DIGITS($line) } is not a card. Write a rank and a suit, such as 7H or 10S.
not-a-rank = { $given } on line { DIGITS($line) } is not a rank. Write ranks alone, such as 7 or Q, or give every card its suit.
no-positions = A position from the middle of a game goes to “Solve my game”, or to the API’s /v1/advice.
unseen-card = Line { DIGITS($line) } has { $given } for an unseen card. Every card is needed, hidden ones too. { no-positions }
gone-card = Line { DIGITS($line) } has { $given } for a card that has gone. Every card is needed, played ones too. { no-positions }
unseen-stock = Line { DIGITS($line) } has { $given } in place of the stock’s cards. Every card is needed, hidden ones too. { no-positions }
wrong-count = Line { DIGITS($line) } says { $count }, but that is not the number of cards after it.
card-twice-on-line = { $card }, the { $name }, appears twice, on line { DIGITS($line) }.
card-twice = { $card }, the { $name }, appears twice, on lines { DIGITS($first) } and { DIGITS($line) }.
fifth-of-rank = Line { DIGITS($line) } has a fifth { $rank }, but a deck has four.
found-cards =
    { $found ->
        [one] { DIGITS($found) } card
       *[other] { DIGITS($found) } cards
    }
deck-size = This board has { found-cards }, but a deal has 52: the rows from the top, then the waste, then the stock.
fixed-waste = { $variant } starts with “Foundations: { $card }”.
pile-twice =
    { $pile ->
        [stock] Line { DIGITS($line) } gives the stock a second time.
       *[waste] Line { DIGITS($line) } gives the waste a second time.
    }
pile-missing =
    { $pile ->
        [stock] The stock is missing: add a line that starts with “Talon:”.
       *[waste] The waste is missing: add a line that starts with “Foundations:”.
    }
own-layout = your layout
line-count = { $variant } has { lines-wanted }
own-line-count = Your layout has { lines-wanted }
lines-wanted =
    { $shape ->
        [rows] { $lines ->
            [one] { $lines } row
           *[other] { $lines } rows
        }
       *[columns] { $lines } columns
    }, one to a line, but this board has { $found ->
        [one] { DIGITS($found) } such line
       *[other] { DIGITS($found) } such lines
    }.
line-length =
    Line { DIGITS($line) } has { found-cards }, but { $part ->
        [stock] the stock
        [waste] the waste
        [rows] row { $place }
       *[columns] column { $place }
    } of { $variant } has { $wanted ->
        [0] none
       *[other] { $wanted }
    }.
across-or-down =
    These cards could be read across or down the columns. { $stock ->
        [0] For { $variant }, write each of the { $lines } columns on its own line, exposed card last.
       *[other] For { $variant }, write a line “Talon:” with the { $stock } cards of the stock, a line “Foundations:” with the waste card, then each of the { $lines } columns on its own line, exposed card last.
    }

## Faults that only a position can have. -- and ?? belong to the format.

position-unseen = Every card is needed to solve a position, and this one has { found-cards } unseen. Ask for advice instead: “Solve my game” and the API’s /v1/advice give it.
position-no-waste = Line { DIGITS($line) } must give the waste’s top card.
position-gone-under = Card { $place } on line { DIGITS($line) } cannot have gone: a card still covers it.
position-exposed-unseen = Card { $place } on line { DIGITS($line) } cannot be unseen: nothing covers it, so it lies face up.
position-short-line = Line { DIGITS($line) } has { found-cards } of { $wanted }. Write -- for each card that has gone and ?? for each that is unseen.
position-long-stock = Line { DIGITS($line) } gives the stock { found-cards }, but it holds at most { $wanted }.
position-long-waste = Line { DIGITS($line) } gives the waste { found-cards }, but only { $wanted } can have left the tableau and the stock.
position-too-few = This position has { found-cards }, but needs the { $wanted } of the rows from the top, then the waste, then the stock or its number. Write -- for each card that has gone.

## $cause is one of the messages above.

other-variant = This board fits { $fits }, not { $variant }. { $cause }
with-missing =
    { $more ->
        [0] { $cause } Missing: { $named }.
       *[other] { $cause } Missing: { $named } and { $more } more.
    }

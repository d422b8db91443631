### The web app's picker of games and deals.

title = Choose a game
# $deal is like “Deal 1005”.
continue-waiting =
    { $count ->
        [one] Continue { $variant }, { $deal }, after 1 move
       *[other] Continue { $variant }, { $deal }, after { $count } moves
    }
more-games = More games
source = Kind of deal
source-winnable = Winnable
source-easy = Winnable, easy
source-medium = Winnable, medium
source-hard = Winnable, hard
source-any = Any deal, winnable or not
source-number = Enter a deal number
source-board = Paste a board
jokers = Jokers
jokers-0 = None
jokers-1 = One
jokers-unlimited = Unlimited
undo = Undo
undo-on = Allowed
undo-off = Off
number = Deal number
board = Board text
board-peaks = As PySolFC exports it, or just the 52 cards: the rows from the top, the waste, then the stock.
board-drawn = The 52 cards: the layout’s rows from the top, the waste, then the stock.
board-columns = As PySolFC exports it.
deal = Deal { $variant }
deal-instead = Deal it as { $variant }
continue = Continue { $variant }
# $options is like “One joker, no undo”.
in-hand =
    { $count ->
        [one] You have this deal in hand, after 1 move ({ $options }).
       *[other] You have this deal in hand, after { $count } moves ({ $options }).
    }

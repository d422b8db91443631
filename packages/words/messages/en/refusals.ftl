### Why a move is refused.

not-on-tableau = That card is not face up on the tableau.
covered = { $card } is still covered.
does-not-fit = { $card } does not fit on { $waste }: play a card one rank higher or lower.
no-wrap = { $card } does not fit on { $waste }: in { $variant }, king and ace are not neighbours.
no-house-wrap = { $card } does not fit on { $waste }: by your house rules, king and ace are not neighbours.
dead-king = { $card } does not fit on { $waste }: in this game, no card goes on a king.
stock-empty = The stock is empty.
no-joker = There is no joker left to play.
joker-on-top = A joker is already on top: play any exposed card.
undo-off = This game is played without undo.
nothing-to-undo = There is nothing to take back.
game-over =
    { $status ->
        [won] This game is over: it was won.
       *[lost] This game is over: it was lost.
    }
move-limit = A game has at most { DIGITS($limit) } moves. This one can only be resigned.

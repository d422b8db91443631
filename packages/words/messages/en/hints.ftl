### Why a move is hinted. $card is the card to play, $cards a list of others and $count their number.

card-wins = Play { $card }: it wins the game.
card-leads-to-win = Play { $card }: you can win from there.
card-leads-to-win-with-joker = Play { $card }: with a joker later, you can win from there.
card-starts-long-run = Play { $card }: { $count } more cards can follow it.
card-starts-run = Play { $card }: { $cards } can follow it.
card-clears-peak = Play { $card }: it clears a peak.
card-clears-column = Play { $card }: it clears a column.
card-uncovers = Play { $card }: it uncovers { $cards }.
card-turns-up =
    { $count ->
        [1] Play { $card }: it turns up a card.
       *[2] Play { $card }: it turns up two cards.
    }
card-only = Play { $card }: it is the only card that fits.
card-scores = Play { $card }: it adds to your score.
card-promising = Play { $card }: it looks the most promising of the cards that fit.
draw-leads-to-win = Draw: you can win from there.
draw-leads-to-win-with-joker = Draw: you can win from there, with a joker later.
draw-keeps =
    { $count ->
        [one] Draw: { $cards } may be worth more later, so leave it for now.
       *[other] Draw: { $cards } may be worth more later, so leave them for now.
    }
draw-keeps-many = Draw: the cards that fit may be worth more later, so leave them for now.
draw-nothing-fits = Draw: no card fits.
draw-odds = Draw: no card fits. { $useful } of the { $unseen } unseen cards would give you a play.
draw-sure = Draw: no card fits. Any of the { $unseen } unseen cards would give you a play.
joker-leads-to-win = Play a joker: you can win from there.
joker-leads-to-win-with-joker = Play a joker: with another later, you can win from there.
joker-scores = Play a joker: the game cannot be won, but it adds to your score.
joker-only = Play a joker: no card fits and the stock is empty.
joker-promising = Play a joker: it looks like your best chance to win.
joker-pays = Play a joker: it looks like the best move for your score.

## Why there is no hint.

stop-before-draw = Finish here: drawing is likely to cost more points than it earns.
stop-before-joker = Finish here: a joker is not likely to improve your result.
stop-without-move = No move from here would help.

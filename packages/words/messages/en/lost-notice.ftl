### The web app's notice that the win is gone.

deal-lost = This deal cannot be won.
deal-lost-without-joker = This deal cannot be won without a joker.
game-lost = This game can no longer be won.
game-lost-without-joker = This game can no longer be won without a joker.
game-lost-without-more-jokers = This game can no longer be won without another joker.
go-back-moves =
    { $count ->
        [one] Go back 1 move
       *[other] Go back { $count } moves
    }
# $price is like “−400” or “free”.
go-back-priced = { go-back-moves } ({ $price })
ask-undo = Take these moves back?
undo-is-final = Any penalty for undoing them stays, even if you make them again.
go-back-practice = { go-back-moves } (practice)

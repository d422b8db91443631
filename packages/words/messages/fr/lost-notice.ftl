deal-lost = Cette donne n’est pas gagnable.
deal-lost-without-joker = Cette donne n’est pas gagnable sans joker.
game-lost = Cette partie n’est plus gagnable.
game-lost-without-joker = Cette partie n’est plus gagnable sans joker.
game-lost-without-more-jokers = Cette partie n’est plus gagnable sans un autre joker.
go-back-moves =
    { $count ->
        [one] Reculer d’un coup
       *[other] Reculer de { $count } coups
    }
go-back-priced = { go-back-moves } ({ $price })
ask-undo = Revenir sur ces coups ?
undo-is-final = Toute pénalité d’annulation reste due, même si vous les rejouez.
go-back-practice = { go-back-moves } (entraînement)

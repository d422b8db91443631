deal-lost = Este reparto no se puede ganar.
deal-lost-without-joker = Este reparto no se puede ganar sin comodín.
game-lost = Esta partida ya no se puede ganar.
game-lost-without-joker = Esta partida ya no se puede ganar sin comodín.
game-lost-without-more-jokers = Esta partida ya no se puede ganar sin otro comodín.
go-back-moves =
    { $count ->
        [one] Retroceder 1 jugada
       *[other] Retroceder { $count } jugadas
    }
go-back-priced = { go-back-moves } ({ $price })
ask-undo = ¿Deshacer estas jugadas?
undo-is-final = Si deshacerlas tiene penalización, se mantiene aunque las repitas.
go-back-practice = { go-back-moves } (práctica)

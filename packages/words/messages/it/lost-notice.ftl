deal-lost = Questa mano non si può vincere.
deal-lost-without-joker = Questa mano non si può vincere senza jolly.
game-lost = Questa partita non si può più vincere.
game-lost-without-joker = Questa partita non si può più vincere senza jolly.
game-lost-without-more-jokers = Questa partita non si può più vincere senza un altro jolly.
go-back-moves =
    { $count ->
        [one] Indietro di 1 mossa
       *[other] Indietro di { $count } mosse
    }
go-back-priced = { go-back-moves } ({ $price })
ask-undo = Annullare queste mosse?
undo-is-final = L’eventuale penalità per averle annullate resta, anche se le rifai.
go-back-practice = { go-back-moves } (allenamento)

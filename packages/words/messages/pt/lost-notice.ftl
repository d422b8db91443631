deal-lost = Esta mão não tem solução.
deal-lost-without-joker = Esta mão não tem solução sem curinga.
game-lost = Já não é possível vencer esta partida.
game-lost-without-joker = Já não é possível vencer sem curinga.
game-lost-without-more-jokers = Já não é possível vencer sem outro curinga.
go-back-moves =
    { $count ->
        [1] Voltar 1 jogada
       *[other] Voltar { $count } jogadas
    }
go-back-priced = { go-back-moves } ({ $price })
ask-undo = Desfazer estas jogadas?
undo-is-final = Se houver penalidade por desfazê-las, ela fica, mesmo que você as repita.
go-back-practice = { go-back-moves } (treino)

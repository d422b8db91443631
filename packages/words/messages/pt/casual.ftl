practice-subtitle = { $deal } · treino
seen-cards = Você já viu estas cartas, então esta partida é um treino e não conta.
seen-cards-elsewhere = Você já viu estas cartas em { $variant }, então esta partida é um treino e não conta.
result = Resultado
review = Análise
retry = Repetir
new-deal = Nova mão
seeking-deal = Procurando uma mão…

ask-retry = Recomeçar esta mão?
ask-new-deal = Encerrar a partida e dar novas cartas?
ask-go-back = Voltar e treinar?
ends-as-loss = Sua partida de { $variant } ({ $deal }) vai terminar e contar como derrota.
ends-practice = Seu treino de { $variant } ({ $deal }) vai terminar.
go-back = Voltar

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

cannot-save = O armazenamento deste navegador está cheio ou bloqueado. Você pode continuar, mas as partidas talvez não sejam guardadas.
damaged-data = Alguns dados guardados estavam danificados. Foram postos de lado, e não apagados.
newer-data = Alguns dados são de um Longrun mais recente. Ficam como estão; atualize para usá-los.
part-not-loaded = Uma parte do Longrun não carregou. Recarregue quando tiver conexão; sua partida está guardada.
solver-not-loaded = O solucionador não carregou. Verifique a conexão e tente de novo.
no-winnable-deal = Com estas regras quase nenhuma mão tem solução, então a sua é aleatória.
deal-not-proved = O solucionador não carregou, então esta mão pode não ter solução.

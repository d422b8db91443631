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

cannot-save = O armazenamento deste navegador está cheio ou bloqueado. Você pode continuar, mas as partidas talvez não sejam guardadas.
damaged-data = Alguns dados guardados estavam danificados. Foram postos de lado, e não apagados.
newer-data = Alguns dados são de um Longrun mais recente. Ficam como estão; atualize para usá-los.
part-not-loaded = Uma parte do Longrun não carregou. Recarregue quando tiver conexão; sua partida está guardada.
solver-not-loaded = O solucionador não carregou. Verifique a conexão e tente de novo.
no-winnable-deal = Com estas regras quase nenhuma mão tem solução, então a sua é aleatória.
deal-not-proved = O solucionador não carregou, então esta mão pode não ter solução.

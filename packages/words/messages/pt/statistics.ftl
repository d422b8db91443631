title = Estatísticas
played = Partidas
won = Vitórias
win-rate = % de vitórias
win-streak = Série atual
best-streak = Melhor série
best-score = Melhor pontuação
fewest-strokes = Menos tacadas
best-time = Melhor tempo
longest-run = Maior sequência
share-of-par = % do par
over-par = Acima do par
none = –
mean-of =
    { $played ->
        [1] média de { $count } de 1 partida
       *[other] média de { $count } de { $played } partidas
    }
losses-have-no-share = Uma derrota em { $variant } não tem percentual do par se a mão tinha solução, então essas derrotas não entram na média.
totals =
    No total: { $played ->
        [1] 1 partida
       *[other] { $played } partidas
    }, { $won ->
        [1] 1 vitória
       *[other] { $won } vitórias
    }.
what-counts = Repetições e treinos não contam. Partidas com ajuda contam, também para as séries, mas não valem recorde de pontos, tempo ou sequência.
kind = { $variant }: { $options }
numbered = { $kind }, nº { $number }
choose-kind = Jogo e opções
loading = Carregando…
empty = Termine uma partida, e ela aparece aqui com a análise.

chart = Evolução do percentual do par
accuracy-chart = Evolução da precisão
accuracy-pending =
    { $count ->
        [1] Calculando a precisão de mais 1 partida…
       *[other] Calculando a precisão de mais { $count } partidas…
    }
games-to-a-point = { $count } partidas por ponto
chart-points = Da mais antiga à mais recente: { $shares }
chart-lost = derrota
chart-share-lost = proporção de derrotas
point-lost = { SHARE($share) } (derrota)
point-partly-lost = { SHARE($share) } ({ SHARE($lost) } de derrotas)

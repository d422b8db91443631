won = Você venceu
lost = Fim de jogo
cleared = A mesa está limpa
cards-left =
    { $count ->
        [1] Sobrou 1 carta
       *[other] Sobraram { $count } cartas
    }
longest-run = maior sequência: { $run }
share-of-par = { $share } do par
score = Pontos
times = × { $count }
total = Total
show-score = Ver os pontos

mark-you = Você
mark-coach = Mestre
mark-par = Par
mark-won = vitória
mark-lost = derrota
mark-best-found = melhor achado

daily-share-title = Diária de { $game } no Longrun, { $date }
daily-share-won = Vitória com { $score } pontos
daily-share-finished = Terminada com { $score } pontos
daily-share = Compartilhar resultado

daily-dialog-title = Partidas diárias
daily-choice = Uma mão com solução por dia, igual para todos
daily-day-before = Dia anterior
daily-day-after = Dia seguinte
daily-date = Data
daily-streak = Dias seguidos
daily-par = Par
daily-next = Próxima mão
daily-won-of-par = Vitória com { $score } pontos · { SHARE($share) } do par
daily-finished-of-par = Terminada com { $score } pontos · { SHARE($share) } do par
daily-others-work = Os outros jogos funcionam sem o servidor.

daily-times-open = Esta diária vale para { $date }. A próxima sai { $weekday }, às { $time }, no seu horário.
daily-times-finishing = Esta diária vale para { $date }. Ela fecha { $weekday }, às { $time }, no seu horário.
daily-times-too-late = Já é tarde para começar a diária de { $date }. Quem começou ainda está terminando. Você pode jogá-la sem classificação a partir das { $time }, no seu horário.
daily-times-closed = A diária de { $date } já fechou. Você ainda pode jogar a mão, sem classificação.

daily-title = Diária de { $game }
daily-one-attempt = Você tem uma só tentativa, que começa ao tocar em “Jogar”. Não há relógio, e você pode sair e voltar.
daily-play = Jogar a diária de hoje
daily-continue = Continuar a diária de hoje
daily-finish-yesterday = Terminar a diária de ontem
daily-go-to-today = Ir para a diária de hoje
daily-play-unranked = Jogar sem classificação
daily-dealing = Dando as cartas…
daily-review = Analisar minha partida
daily-moves-kept = Suas jogadas estão guardadas. Assim que o servidor responder, elas serão enviadas e a partida vai abrir.
daily-will-retry = Esta página vai tentar de novo sozinha.

daily-subtitle = Diária, { $date }
daily-leave = Sair
daily-leave-note = fica salvo
daily-ranks = Placar
daily-finish-warning = Esta é sua única tentativa nesta diária. Ela termina aqui, e sua pontuação vai para a classificação.
daily-leaderboard = Classificação
daily-play-on = Continuar
daily-par-later = O par, a pontuação do mestre e a análise saem quando esta diária fechar: { $weekday }, às { $time }.
daily-par-ready = Esta diária já fechou, então pode ser analisada.
daily-review-later = A diária pode ser analisada quando fechar: { $weekday }, às { $time }.

daily-nobody-yet = Ninguém terminou esta diária ainda.
daily-nobody = Ninguém terminou esta diária.
daily-place = Lugar
daily-players =
    { $count ->
        [1] 1 jogador
       *[other] { $count } jogadores
    }
daily-score = Pontos
daily-you = (você)
daily-won = venceu

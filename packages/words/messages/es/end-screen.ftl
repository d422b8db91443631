won = Ganaste
lost = Fin de la partida
cleared = La mesa está despejada
cards-left =
    { $count ->
        [one] Queda 1 carta
       *[other] Quedan { $count } cartas
    }
longest-run = serie más larga: { $run }
share-of-par = { $share } del par
score = Puntos
times = × { $count }
total = Total
show-score = Ver los puntos

mark-you = Tú
mark-coach = Maestro
mark-par = Par
mark-won = victoria
mark-lost = derrota
mark-best-found = mejor hallado

title = Cartas vistas
summary =
    { $count ->
        [0] Você já viu todas as cartas.
        [1] Falta ver 1 carta.
       *[other] Falta ver { $count } cartas.
    }
seen =
    { $count ->
        [1] { $count } vista
       *[other] { $count } vistas
    }
rank = { $rank }: { $waste } no descarte, { $tableau } na mesa, { $unseen } por ver.
key-waste = No descarte
key-tableau = Na mesa
key-unseen = Não vistas

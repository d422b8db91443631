title = Cartas vistas
summary =
    { $count ->
        [0] Ya viste todas las cartas.
        [one] Queda 1 carta sin ver.
       *[other] Quedan { $count } cartas sin ver.
    }
seen =
    { $count ->
        [one] { $count } vista
       *[other] { $count } vistas
    }
rank = { $rank }: { $waste } en el descarte, { $tableau } en la mesa, { $unseen } sin ver.
key-waste = En el descarte
key-tableau = En la mesa
key-unseen = Sin ver

title = Carte viste
summary =
    { $count ->
        [0] Hai visto tutte le carte.
        [one] Resta 1 carta da vedere.
       *[other] Restano { $count } carte da vedere.
    }
seen =
    { $count ->
        [one] { $count } vista
       *[other] { $count } viste
    }
rank = { $rank }: { $waste } negli scarti, { $tableau } sul tavolo, { $unseen } da vedere.
key-waste = Negli scarti
key-tableau = Sul tavolo
key-unseen = Da vedere

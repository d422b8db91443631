title = Gesehene Karten
summary =
    { $count ->
        [0] Du hast alle Karten gesehen.
        [one] 1 Karte ist noch unbekannt.
       *[other] { $count } Karten sind noch unbekannt.
    }
seen = { $count } gesehen
rank = { $rank }: { $waste } in der Ablage, { $tableau } auf dem Tisch, { $unseen } unbekannt.
key-waste = In der Ablage
key-tableau = Auf dem Tisch
key-unseen = Noch unbekannt

deal-lost = Dieses Blatt ist nicht lösbar.
deal-lost-without-joker = Dieses Blatt ist ohne Joker nicht lösbar.
game-lost = Diese Partie ist nicht mehr zu gewinnen.
game-lost-without-joker = Diese Partie ist ohne Joker nicht mehr zu gewinnen.
game-lost-without-more-jokers = Diese Partie ist ohne weiteren Joker nicht mehr zu gewinnen.
go-back-moves =
    { $count ->
        [one] 1 Zug zurück
       *[other] { $count } Züge zurück
    }
go-back-priced = { go-back-moves } ({ $price })
ask-undo = Diese Züge zurücknehmen?
undo-is-final = Ein Abzug für die Rücknahme bleibt, auch wenn du die Züge wiederholst.
go-back-practice = { go-back-moves } (Übung)

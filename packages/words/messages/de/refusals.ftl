not-on-tableau = Diese Karte liegt nicht offen auf dem Tisch.
covered = { $card } ist noch blockiert.
does-not-fit = { $card } passt nicht auf { $waste }: Spiele eine Karte, die um eins höher oder niedriger ist.
no-wrap = { $card } passt nicht auf { $waste }: Bei { $variant } sind König und Ass keine Nachbarn.
no-house-wrap = { $card } passt nicht auf { $waste }: Nach deinen Hausregeln sind König und Ass keine Nachbarn.
dead-king = { $card } passt nicht auf { $waste }: In diesem Spiel passt keine Karte auf einen König.
stock-empty = Der Stapel ist leer.
no-joker = Es ist kein Joker mehr übrig.
joker-on-top = Oben liegt schon ein Joker: Spiele eine beliebige freie Karte.
undo-off = Diese Partie wird ohne Rücknahme gespielt.
nothing-to-undo = Es gibt nichts zurückzunehmen.
game-over =
    { $status ->
        [won] Diese Partie ist zu Ende: Sie wurde gewonnen.
       *[lost] Diese Partie ist zu Ende: Sie wurde verloren.
    }
move-limit = Eine Partie hat höchstens { DIGITS($limit) } Züge. Diese lässt sich nur noch aufgeben.

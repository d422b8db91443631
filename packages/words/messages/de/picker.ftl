title = Spiel wählen
continue-waiting =
    { $count ->
        [one] { $variant } fortsetzen: { $deal }, nach 1 Zug
       *[other] { $variant } fortsetzen: { $deal }, nach { $count } Zügen
    }
more-games = Weitere Spiele
source = Art des Blatts
source-winnable = Lösbar
source-easy = Lösbar, leicht
source-medium = Lösbar, mittel
source-hard = Lösbar, schwer
source-any = Beliebig, lösbar oder nicht
source-number = Nummer eingeben
source-board = Kartenliste einfügen
jokers = Joker
jokers-0 = Keiner
jokers-1 = Einer
jokers-unlimited = Beliebig
undo = Rücknahme
undo-on = Erlaubt
undo-off = Aus
number = Nummer des Blatts
board = Kartenliste
board-peaks = Wie PySolFC sie exportiert, oder einfach die 52 Karten: die Reihen von oben, die Ablage, dann der Stapel.
board-drawn = Die 52 Karten: die Reihen des Legebilds von oben, die Ablage, dann der Stapel.
board-columns = Wie PySolFC sie exportiert.
deal = { $variant } spielen
deal-instead = Als { $variant } spielen
continue = { $variant } fortsetzen
in-hand =
    { $count ->
        [one] Dieses Blatt spielst du gerade, bisher 1 Zug ({ $options }).
       *[other] Dieses Blatt spielst du gerade, bisher { $count } Züge ({ $options }).
    }

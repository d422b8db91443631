board-empty = Die Kartenliste ist leer.
board-not-text = Eine Kartenliste ist Text. Angegeben wurde { $given }.
board-too-long = Eine Kartenliste hat höchstens { DIGITS($limit) } Byte Text.
not-a-card = { $given } in Zeile { DIGITS($line) } ist keine Karte. Schreibe Wert und Farbe, etwa 7H oder 10S (C Kreuz, D Karo, H Herz, S Pik).
not-a-rank = { $given } in Zeile { DIGITS($line) } ist kein Kartenwert. Schreibe nur Werte, etwa 7 oder Q, oder gib bei jeder Karte die Farbe an.
no-positions = Eine Stellung aus einer laufenden Partie gehört in „Partie lösen“ oder an /v1/advice der API.
unseen-card = In Zeile { DIGITS($line) } steht { $given } für eine unbekannte Karte. Alle Karten sind nötig, auch die verdeckten. { no-positions }
gone-card = In Zeile { DIGITS($line) } steht { $given } für eine abgeräumte Karte. Alle Karten sind nötig, auch die gespielten. { no-positions }
unseen-stock = In Zeile { DIGITS($line) } steht { $given } statt der Karten des Stapels. Alle Karten sind nötig, auch die verdeckten. { no-positions }
wrong-count = In Zeile { DIGITS($line) } steht { $count }, aber danach folgt eine andere Zahl von Karten.
card-twice-on-line = { $card } ({ $name }) steht zweimal in Zeile { DIGITS($line) }.
card-twice = { $card } ({ $name }) kommt zweimal vor, in den Zeilen { DIGITS($first) } und { DIGITS($line) }.
fifth-of-rank = In Zeile { DIGITS($line) } steht zum fünften Mal der Wert { $rank }, doch es gibt jeden nur viermal.
found-cards =
    { $found ->
        [one] { DIGITS($found) } Karte
       *[other] { DIGITS($found) } Karten
    }
deck-size = Diese Liste hat { found-cards }, ein Blatt aber 52: die Reihen von oben, dann die Ablage, dann der Stapel.
fixed-waste = { $variant } beginnt mit „Foundations: { $card }“.
pile-twice =
    { $pile ->
        [stock] Zeile { DIGITS($line) } nennt den Stapel zum zweiten Mal.
       *[waste] Zeile { DIGITS($line) } nennt die Ablage zum zweiten Mal.
    }
pile-missing =
    { $pile ->
        [stock] Der Stapel fehlt: Ergänze eine Zeile, die mit „Talon:“ beginnt.
       *[waste] Die Ablage fehlt: Ergänze eine Zeile, die mit „Foundations:“ beginnt.
    }
own-layout = dein Legebild
line-count = { $variant } hat { lines-wanted }
own-line-count = Dein Legebild hat { lines-wanted }
lines-wanted =
    { $shape ->
        [rows] { $lines ->
            [one] { $lines } Reihe
           *[other] { $lines } Reihen
        }
       *[columns] { $lines } Spalten
    }, eine pro Zeile, aber diese Liste hat { $found ->
        [one] { DIGITS($found) } solche Zeile
       *[other] { DIGITS($found) } solche Zeilen
    }.
line-length =
    Zeile { DIGITS($line) } hat { found-cards }, aber { $variant } hat { $part ->
        [stock] im Stapel
        [waste] in der Ablage
        [rows] in Reihe { $place }
       *[columns] in Spalte { $place }
    } { $wanted ->
        [0] keine
       *[other] genau { $wanted }
    }.
across-or-down =
    Diese Karten ließen sich quer oder spaltenweise lesen. { $stock ->
        [0] Schreibe für { $variant } jede der { $lines } Spalten in eine eigene Zeile, die freie Karte zuletzt.
       *[other] Schreibe für { $variant } eine Zeile „Talon:“ mit den { $stock } Karten des Stapels, eine Zeile „Foundations:“ mit der Karte der Ablage und dann jede der { $lines } Spalten in eine eigene Zeile, die freie Karte zuletzt.
    }

position-unseen = Zum Lösen einer Stellung sind alle Karten nötig. Hier noch unbekannt: { found-cards }. Frag stattdessen um Rat: Den geben „Partie lösen“ und /v1/advice der API.
position-no-waste = Zeile { DIGITS($line) } muss die oberste Karte der Ablage nennen.
position-gone-under = Karte { $place } in Zeile { DIGITS($line) } kann nicht abgeräumt sein: Auf ihr liegt noch eine Karte.
position-exposed-unseen = Karte { $place } in Zeile { DIGITS($line) } kann nicht unbekannt sein: Sie ist frei und liegt also offen.
position-short-line = Zeile { DIGITS($line) } hat { found-cards } statt { $wanted }. Schreibe -- für jede abgeräumte und ?? für jede unbekannte Karte.
position-long-stock = Zeile { DIGITS($line) } gibt dem Stapel { found-cards }, er fasst aber höchstens { $wanted }.
position-long-waste = Zeile { DIGITS($line) } gibt der Ablage { found-cards }, auf dem Tisch und im Stapel fehlen zusammen aber nur { $wanted }.
position-too-few = Diese Stellung hat { found-cards }. Nötig sind die { $wanted } Karten der Reihen von oben, dann die Ablage, dann der Stapel oder seine Kartenzahl. Schreibe -- für jede abgeräumte Karte.

other-variant = Diese Liste passt zu { $fits }, nicht zu { $variant }. { $cause }
with-missing =
    { $more ->
        [0] { $cause } Nicht dabei: { $named }.
       *[other] { $cause } Nicht dabei: { $named } und { $more } weitere.
    }

card-wins = Spiele { $card }: Damit gewinnst du.
card-leads-to-win = Spiele { $card }: Von dort aus kannst du gewinnen.
card-leads-to-win-with-joker = Spiele { $card }: Mit einem späteren Joker kannst du so gewinnen.
card-starts-long-run = Spiele { $card }: Darauf können { $count } weitere Karten folgen.
card-starts-run = Spiele { $card }: Danach geht es mit { $cards } weiter.
card-clears-peak = Spiele { $card }: Das räumt einen Gipfel ab.
card-clears-column = Spiele { $card }: Das räumt eine Spalte ab.
card-uncovers = Spiele { $card }: Das legt { $cards } frei.
card-turns-up =
    { $count ->
        [1] Spiele { $card }: Das deckt eine Karte auf.
       *[2] Spiele { $card }: Das deckt zwei Karten auf.
    }
card-only = Spiele { $card }: Nur diese Karte passt.
card-scores = Spiele { $card }: Das verbessert dein Ergebnis.
card-promising = Spiele { $card }: Von den passenden Karten verspricht sie am meisten.
draw-leads-to-win = Ziehe: Von dort aus kannst du gewinnen.
draw-leads-to-win-with-joker = Ziehe: Mit einem späteren Joker kannst du so gewinnen.
draw-keeps =
    { $count ->
        [one] Ziehe: { $cards } kann später mehr bringen, lass die Karte noch liegen.
       *[other] Ziehe: { $cards } können später mehr bringen, lass sie noch liegen.
    }
draw-keeps-many = Ziehe: Die passenden Karten können später mehr bringen, lass sie noch liegen.
draw-nothing-fits = Ziehe: Keine Karte passt.
draw-odds = Ziehe: Keine Karte passt. Mit { $useful } der { $unseen } unbekannten Karten ginge es weiter.
draw-sure = Ziehe: Keine Karte passt. Mit jeder der { $unseen } unbekannten Karten ginge es weiter.
joker-leads-to-win = Spiele einen Joker: Von dort aus kannst du gewinnen.
joker-leads-to-win-with-joker = Spiele einen Joker: Mit einem weiteren später kannst du so gewinnen.
joker-scores = Spiele einen Joker: Gewinnen kannst du nicht mehr, aber er verbessert dein Ergebnis.
joker-only = Spiele einen Joker: Keine Karte passt, und der Stapel ist leer.
joker-promising = Spiele einen Joker: Das ist wohl deine beste Chance auf den Sieg.
joker-pays = Spiele einen Joker: Das ist wohl der beste Zug für dein Ergebnis.

stop-before-draw = Hör hier auf: Ziehen kostet wohl mehr Punkte, als es bringt.
stop-before-joker = Hör hier auf: Ein Joker verbessert dein Ergebnis wohl nicht.
stop-without-move = Von hier aus hilft kein Zug mehr.

### German. The player is “du”.
### tableau: Tisch · stock: Stapel · waste: Ablage · draw: ziehen · run: Folge · streak: Serie
### deal: Blatt · a game played: Partie · a kind of game: Spiel · move: Zug · winnable: lösbar
### par: Par · joker: Joker · hint: Tipp · undo: zurücknehmen, Rücknahme · coach: Coach
### daily: Tagesspiel · challenge: Aufgabe · puzzle: Rätsel · review: Analyse · peak: Gipfel
### race: Rennen · race at leisure: Fernduell · table: Tisch · leaderboard: Rangliste
### course: Parcours · hole: Loch · round: Runde · stroke: Schlag · layout: Legebild
### board text: Kartenliste · position: Stellung · rank: Wert · suit: Farbe
### Cards and moves are named in the nominative, so no sentence may put an article before them.

rank =
    { $rank ->
        [1] Ass
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
        [9] Neun
        [10] Zehn
        [11] Bube
        [12] Dame
       *[13] König
    }
any-of-rank =
    { $rank ->
        [1] ein Ass
        [11] ein Bube
        [12] eine Dame
        [13] ein König
       *[other] eine { $rank }
    }
card =
    { $suit ->
        [C] Kreuz-{ rank }
        [D] Karo-{ rank }
        [H] Herz-{ rank }
       *[S] Pik-{ rank }
    }

variant-tripeaks = Tri Peaks
variant-tripeaks-open = Tri Peaks offen
variant-golf = Golf
variant-golf-tripeaks = Golf Tri Peaks
variant-golf-relaxed = Golf locker
variant-golf-classic = Golf klassisch
variant-black-hole = Schwarzes Loch
variant-all-in-a-row = Alle in Folge
variant-golf-dead-king = Golf streng
variant-elevator = Aufzug
game-with-house-rules = { $variant } mit Hausregeln

deal = Blatt { DIGITS($deal) }
pasted-board = Eigenes Blatt
jokers =
    { $jokers ->
        [0] Kein Joker
        [1] Ein Joker
       *[unlimited] Beliebig viele Joker
    }
options-with-undo = { jokers }, mit Rücknahme
options-without-undo = { jokers }, ohne Rücknahme
free = gratis

move-draw = Ziehen
move-joker = ein Joker
move-undo = eine Rücknahme
move-resign = Aufgeben

points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
strokes =
    { $strokes ->
        [one] { $strokes } Schlag
       *[other] { $strokes } Schläge
    }
over-par =
    { $strokes ->
        [0] genau auf Par
       *[other] { $strokes } über Par
    }

score-cards = Gespielte Karten
score-left = Übrige Karten
score-peaks = Erreichte Gipfel
score-draws = Gezogene Karten
score-groups =
    { $shape ->
        [peaks] Abgeräumte Pyramiden
        [drawn] Abgeräumte Teile
       *[columns] Abgeräumte Spalten
    }
score-win = Siegbonus
score-stock = Rest im Stapel
score-jokers = Joker
score-undos = Rücknahmen

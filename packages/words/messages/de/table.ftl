finish-title = Diese Partie beenden?
finish-warning =
    { $count ->
        [one] Auf dem Tisch liegt noch 1 Karte. Die Partie gilt als verloren, dein Ergebnis bleibt.
       *[other] Auf dem Tisch liegen noch { $count } Karten. Die Partie gilt als verloren, dein Ergebnis bleibt.
    }
finish-yes = Beenden
finish-no = Weiterspielen

page-title = { $game } · Longrun
site-name = Longrun
door-friends = Freunde
door-dailies = Heute
door-rules = Regeln
door-menu = Menü
house-subtitle = Hausregeln · { $subtitle }
dismiss = Schließen
score = Punkte
strokes = Schläge
run = Folge
next-card = Nächste
time = Zeit
waiting = Sende …

new = Neu
hint = Tipp
joker = Joker
joker-used = benutzt
undo = Zurück
redo = Vor
finish = Mit diesem Ergebnis beenden

play-ranks = Jetzt passt { $ranks }
play-any = Spiele eine beliebige freie Karte
draw-now = Nichts passt. Tippe auf den Stapel.
stuck = Keine Karte zum Spielen oder Ziehen.
stuck-with-joker = Nichts passt. Ein Joker hilft weiter.
stuck-with-undo = Nichts passt. Geh zurück oder gib auf.
won = Du hast gewonnen.
lost = Partie zu Ende.

face-down = Diese Karte ist verdeckt. Sie wird aufgedeckt, wenn die Karten darauf gespielt sind.
tapped-waste = Das ist die Ablage. Spiele eine freie Karte darauf.
dropped-elsewhere = Lege eine Karte auf die Ablage oder tippe sie einfach an.
no-such-rank = Keine freie Karte ist { $rank }.
nothing-to-redo = Es gibt keinen Zug wiederherzustellen.
seeking-hint = Suche einen Tipp …
no-hint-when-over = Die Partie ist zu Ende, daher gibt es keinen Tipp mehr.

tableau =
    { $count ->
        [one] Tisch, 1 Karte
       *[other] Tisch, { $count } Karten
    }
stock =
    { $count ->
        [one] Ziehen: 1 Karte im Stapel
       *[other] Ziehen: { $count } Karten im Stapel
    }
waste = Ablage: { $card }
waste-counts = Zeigt, wie viele Karten jedes Werts du gesehen hast
waste-empty = leer
waste-joker = Joker
place =
    { $shape ->
        [columns] Spalte { $place }
       *[peaks] Reihe { $row }, Platz { $place }
    }
slot =
    { $state ->
        [face-down] verdeckte Karte, { place }
        [covered] { $card }, blockiert, { place }
        [playable] { $card }, spielbar, { place }
       *[exposed] { $card }, { place }
    }

said-played = { $card } gespielt, Folge { $run }.
said-turned = { $card } aufgedeckt.
said-drew = { $card } gezogen, { $stock } übrig.
said-joker = Joker gespielt.
said-undone =
    { $move ->
        [draw] Ziehen zurückgenommen.
        [joker] Joker zurückgenommen.
       *[card] { $card } zurückgenommen.
    }
said-went-back =
    { $count ->
        [one] Einen Zug zurückgegangen.
       *[other] { $count } Züge zurückgegangen.
    }
said-moves =
    { $count ->
        [one] Ein Zug wurde gemacht.
       *[other] { $count } Züge wurden gemacht.
    }
said-cleared =
    { $shape ->
        [peaks] Pyramide { $number } abgeräumt.
        [drawn] Teil { $number } abgeräumt.
       *[columns] Spalte { $number } abgeräumt.
    }
said-position =
    { $count ->
        [one] Eine Karte auf dem Tisch, { $stock } im Stapel.
       *[other] { $count } Karten auf dem Tisch, { $stock } im Stapel.
    }
said-waste = { waste }.
said-score = Punkte: { $score }.
said-strokes = Schläge: { $strokes }.
said-playable = Spielbar: { $cards }.
said-none-fits = Keine Karte passt.

tutorial-step = Schritt { $step } von { $steps }.
tutorial-play = Tippe auf eine markierte Karte. Sie ist eins höher oder niedriger als { $card }.
tutorial-play-any = Tippe auf eine markierte Karte, um deine Folge zu beginnen.
tutorial-draw = Keine Karte ist eins höher oder niedriger als { $card }. Tippe auf den Stapel.
tutorial-go-on = Spiele, solange eine Karte passt, egal welche Farbe. Sonst tippe auf den Stapel.
tutorial-no-stock = Spiele weiter, egal welche Farbe. Es gibt keinen Stapel, also plane voraus.
tutorial-goal = Jede Karte einer Folge bringt mehr als die vorige. Räume alles ab, um zu gewinnen.
tutorial-goal-strokes = Jede übrige Karte ist ein Schlag. Räume den Tisch ab, um zu gewinnen.
tutorial-skip = Nein danke
tutorial-done = Alles klar

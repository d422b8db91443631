title = So geht { $game }

playing = Spielablauf
goal = Räume alle { $count } Karten ab, um zu gewinnen.
play-a-card = Eine Karte, auf der keine andere liegt, ist frei. Spiele eine, die um eins höher oder niedriger ist als die oberste Karte der offenen Ablage. Die Farbe ist egal.
kings-wrap = Ein König passt auf ein Ass und ein Ass auf einen König.
kings-stop = Ein König passt nicht auf ein Ass und ein Ass nicht auf einen König. Eine Dame darf auf einen König.
kings-dead = Auf einen König passt keine Karte, er beendet also deine Folge. Ein König passt nicht auf ein Ass.
face-down = Eine verdeckte Karte wird aufgedeckt, sobald sie frei ist.
empty-waste = Die Ablage ist anfangs leer und nimmt jede freie Karte.
stock = Ziehe vom Stapel, um eine neue Karte aufzudecken. Das beendet deine Folge. Er hat { $count } Karten und wird nur einmal durchgespielt.
no-stock = Es gibt keinen Stapel: Die ganze Partie ist eine einzige Folge.
joker = Ein Joker, falls deine Partie einen hat, beendet die Folge. Auf ihn passt jede freie Karte.
example-run = Auf einer 7 geht die Folge 8, 9, 8 auf und ab.
example-waste = Ablage

points = Punkte
show-points = Punkte zeigen
points-run = Karten einer Folge
points-run-figures = { $run } …
points-left = Jede übrige Karte auf dem Tisch
points-peaks = Die Spitze des ersten, zweiten und dritten Gipfels
points-group =
    { $shape ->
        [peaks] Jede abgeräumte Pyramide
        [drawn] Jeder abgeräumte Teil
       *[columns] Jede abgeräumte Spalte
    }
points-win = Der Sieg
points-stock = Bei einem Sieg jede übrige Karte im Stapel
points-draw = Ziehen vom Stapel
points-joker = Ein Joker
points-undo = Eine Rücknahme
points-repeated-undo = Eine Rücknahme direkt nach einer anderen
fewest-strokes = Je weniger Schläge, desto besser.
par = Par ist das beste Ergebnis, das das Blatt hergibt, wenn alle Karten bekannt sind.
win-outranks = Jeder Sieg steht über jeder Niederlage, egal mit wie vielen Punkten.

other-game = Regeln eines anderen Spiels

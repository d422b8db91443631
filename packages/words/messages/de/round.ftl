introduction = Neun Legebilder nacheinander. Jede übrige Karte ist ein Schlag, und wer die wenigsten Schläge hat, gewinnt.
best = Dein Rekord: { $best }
play = Runde spielen
new = Neue Runde
with-friends = Mit Freunden
continue = Weiter bei Loch { $hole }
continue-course = Weiter: { $course }, Loch { $hole }

subtitle = Loch { $hole } von { $holes } · { $remark }
practice = Übung
so-far = Bisher
scores = Stand
stuck = Nichts passt, und der Stapel ist aufgebraucht.
finish = Loch beenden
finish-title = Dieses Loch beenden?
finish-text = Auf deiner Scorekarte steht dann: { $strokes }. Du kannst nicht zu diesem Loch zurück.
hole-cleared = Loch { $hole } abgeräumt: { $strokes }.
hole-finished = Loch { $hole } beendet: { $strokes }.
next-hole = Nächstes Loch
back-to-table = Zurück zum Tisch

scorecard = Scorekarte
everyone = Die Schläge aller
hole-number = Schläge an Loch { $hole }
column-hole = Loch
column-par = Par
column-coach = Coach
column-you = Du
column-player = Name
column-total = Gesamt
at-most = ≤{ $strokes }
review-hole = Loch { $hole } analysieren: { $name }
legend = Par ist das Beste, was die Karten hergaben. Der Coach spielt fair und sieht nur, was du siehst.
legend-minus = Räumst du ein Loch ab, wird für jede Karte im Stapel ein Schlag abgezogen.
legend-ring = Ein Ring heißt: Du hast den Coach geschlagen oder Par erreicht.
legend-review = Wähle ein beendetes Loch, um es zu analysieren.
share = Runde teilen
again = Noch mal spielen
give-up = Aufgeben
give-up-title = Diese Runde aufgeben?
give-up-text = Deine Runde auf dem Parcours { $course } endet an Loch { $hole } und lässt sich nicht fortsetzen.
give-up-yes = Runde aufgeben
given-up = Du hast diese Runde aufgegeben.
practice-note = Du kennst diese Karten schon. Die Runde ist daher eine Übung und zählt nicht als Rekord.
helped-note = Mit einem Tipp zählt diese Runde nicht als Rekord.

strokes-unit =
    { $count ->
        [one] Schlag
       *[other] Schläge
    }
marks-pending = Par und die Schläge des Coachs werden berechnet …
beat-coach = Du warst um { $by } besser als der Coach.
behind-coach =
    { $by ->
        [0] Du liegst gleichauf mit dem Coach.
       *[other] Der Coach war um { $by } besser.
    }
against-both = { $sentence } Du lagst { $par }.
best-alone = Das ist hier dein Rekord, den es nun zu schlagen gilt.
best-stands = Dein Rekord hier: { $best }.
best-equalled = Damit hast du hier deinen Rekord eingestellt.
best-beaten = Ein neuer Rekord hier! Bisher: { $best }.
this-week = Runde dieser Woche

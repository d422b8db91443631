title = Statistik
played = Gespielt
won = Gewonnen
win-rate = Siegquote
win-streak = Siegesserie
best-streak = Beste Serie
best-score = Meiste Punkte
fewest-strokes = Wenigste Schläge
best-time = Bestzeit
longest-run = Längste Folge
share-of-par = Anteil an Par
over-par = Über Par
none = –
mean-of =
    { $played ->
        [one] Schnitt aus { $count } von 1 Partie
       *[other] Schnitt aus { $count } von { $played } Partien
    }
losses-have-no-share = Eine verlorene Partie { $variant } hat keinen Anteil an Par, wenn ihr Blatt lösbar war. Solche Niederlagen fehlen daher im Schnitt.
totals =
    { $played ->
        [one] Insgesamt: 1 Partie gespielt, { $won } gewonnen.
       *[other] Insgesamt: { $played } Partien gespielt, { $won } gewonnen.
    }
what-counts = Wiederholungen und Übungen zählen nicht. Partien mit Hilfe zählen, auch für Serien, aber nicht als Rekord bei Punkten, Zeit oder Folge.
kind = { $variant }: { $options }
numbered = { $kind }, Nr. { $number }
choose-kind = Spiel und Optionen
loading = Wird geladen …
empty = Beende eine Partie, dann steht sie hier mit ihrer Analyse.

chart = Anteil an Par im Verlauf
accuracy-chart = Genauigkeit im Verlauf
accuracy-pending =
    { $count ->
        [one] Die Genauigkeit von 1 weiteren Partie wird berechnet …
       *[other] Die Genauigkeit von { $count } weiteren Partien wird berechnet …
    }
games-to-a-point = { $count } Partien je Punkt
chart-points = Älteste zuerst: { $shares }
chart-lost = verloren
chart-share-lost = Anteil verlorener Partien
point-lost = { SHARE($share) } (verloren)
point-partly-lost = { SHARE($share) } ({ SHARE($lost) } verloren)

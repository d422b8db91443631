subject-draw = Das Ziehen
subject-joker = Ein Joker
subject-undo = Eine Rücknahme
subject-resign = Das Aufhören

lost-win =
    { $jokers ->
        [left] { $move } hat den Sieg ohne Joker gekostet.
       *[none] { $move } hat den Sieg gekostet.
    }
lost-win-for-now =
    { $jokers ->
        [left] { $move } hat vorerst den Sieg ohne Joker gekostet.
       *[none] { $move } hat vorerst den Sieg gekostet.
    }
lost-win-with-joker = { $move } hat den Sieg gekostet, den ein Joker noch hätte bringen können.
regained-win =
    { $jokers ->
        [left] Eine Rücknahme hat den Sieg ohne Joker wieder möglich gemacht.
       *[none] Eine Rücknahme hat den Sieg wieder möglich gemacht.
    }
gave-up-points = { $move } hat { $amount } gekostet.
gave-up-at-least = { $move } hat mindestens { $amount } gekostet.
gave-up-nothing = { $move } hat nichts gekostet.
gave-up-nothing-found = { $move } hat nichts gekostet, soweit die Lösungssuche sieht.
kept-win = { $move } hätte ihn bewahrt.
was-better = { $move } war besser.
hidden = Das hing von verdeckten Karten ab.

cleared = Der Tisch ist abgeräumt.
ended = Hier endet die Partie.
unfinished = Weiter geht die Partie nicht.
unwinnable =
    { $jokers ->
        [left] Dieses Blatt war ohne Joker nicht lösbar.
       *[none] Dieses Blatt war nicht lösbar.
    }

comes-next = { $move } kommt als Nächstes.
stop-is-best = Am besten hörst du hier auf.
stop-is-best-found = Die Lösungssuche fand nichts Besseres, als hier aufzuhören.

subtitle = Analyse · { $deal }
at-move = Zug { $move } von { $moves } · { $score }
at-end = Ende · { $score }
at-best-line = Bester Weg, { $shown } von { $moves } · { $score }
at-winning-line = Siegweg, { $shown } von { $moves } · { $score }

reach-unknown = Noch möglich: …
reach = Noch möglich: { $score }
reach-at-least = Noch möglich: { $score } oder besser
reach-no-win = Noch möglich: { $score }, ohne Sieg
reach-final = Endstand: { $score }
reach-winning-line =
    { $jokers ->
        [left] Sieg ohne Joker: { $score }
       *[none] Dieser Sieg: { $score }
    }
with-par = { $reach } · Par { $par }
mark-lost = Sieg vergeben
mark-joker-needed = Joker nötig
slider = Zug
slider-value = Nach { $move } von { $moves } Zügen. { $caption }

step-back = Zurück
step-forward = Vor
play = Abspielen
pause = Pause
best-line = Bester Weg
show-how = Zeigen, wie
as-played = Wie gespielt
take-over = Ab hier üben
done = Fertig
studying = Die Partie wird geprüft …
seeking-line = Suche den besten Weg …
over-here = Hier ist die Partie zu Ende. Geh erst zu einem früheren Zug zurück.

command-round = Neun Löcher spielen: allein, mit Freunden oder als Wochenrunde
option-course = Welcher Parcours (Standard: alle ansehen)
option-kind = Standard: allein
kind-alone = Allein
kind-live = Mit Freunden, live: 30 Minuten
kind-leisure = Mit Freunden, in Ruhe: binnen eines Tages
kind-leaderboard = Rangliste dieser Woche

choose-title = Eine Runde über neun Löcher
choose-hint = Drücke einen Parcours, um ihn allein zu spielen. Um diesen Kanal einzuladen, nutze `/solitaire runde` und wähle bei `art` „Mit Freunden“.
weekly-has-course = Die Wochenrunde führt über den Parcours { $course }. Rufe sie ohne `parcours` auf.

title-live = Runde: { $course }
title-leisure = Runde in Ruhe: { $course }
live-note = Alle spielen zugleich dieselben neun Löcher, bis zu 30 Minuten lang. Wer die wenigsten Schläge hat, gewinnt.
leisure-note = Alle spielen binnen eines Tages dieselben neun Löcher. Wer die wenigsten Schläge hat, gewinnt.
seat-teeing-off = Loch { $hole }
seat-playing =
    { $played ->
        [one] { $strokes } nach 1 Loch
       *[other] { $strokes } nach { $played } Löchern
    }
seat-done = { $strokes }, fertig
marks = Der Coach kam auf **{ $coach }**. Par ist **{ $par }**.
open-another = Eröffne eine neue mit `/solitaire runde`.

title-hole = Loch { $hole } von { $holes }: { $name }
so-far = Vor diesem Loch **{ $strokes }**
round-total = Deine Runde: **{ $strokes }**.
hole-done = Das Loch steht auf deiner Scorekarte.
next-up = Weiter geht es mit Loch { $hole }: { $name }.
footer-resume = Geh, wann du willst: /solitaire fortsetzen bringt dich zurück

weekly-title = Runde der Woche ab { $week }
weekly-one-attempt = Alle bekommen dieselben neun Blätter. Du hast einen Versuch, hier oder im Web. Er beginnt, wenn du „Beginnen“ drückst. Du kannst die ganze Woche gehen und wiederkommen.
weekly-closes = Sie schließt { $when }.
weekly-last-week = Diese Runde hast du letzte Woche begonnen. Spiele sie zu Ende und rufe dann die neue auf.
weekly-nobody-yet = Noch hat sie niemand beendet.
weekly-nobody = Niemand hat diese Runde gespielt.
button-begin = Beginnen
button-week-before = Vorige Woche

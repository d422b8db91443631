leave = Verlassen; deine Karten bleiben erhalten
intro = Du steckst in einem anderen Programm oder mit echten Karten fest? Tippe die Karten ein, und Longrun findet den Weg.
game = Spiel
go-on = Zu meinen Karten
enter-all = Ich kenne alle Karten
enter-all-is = Das Urteil und alle Züge erhalten
enter-seen = Ich sehe nur die offenen Karten
enter-seen-is = Rat erhalten, Zug für Zug
paste = Kartenliste oder Stellung einfügen
paste-is = Wenn du die Karten als Text hast
clear = Leeren
clear-title = Diese Karten löschen?
clear-text = Die eingegebenen Karten und alle Züge danach gehen endgültig verloren.

paste-label = Die Karten als Text
paste-help = Farben kannst du weglassen. Schreibe -- für eine abgeräumte und ?? für eine unbekannte Karte. Beim Stapel genügt die Kartenzahl.
paste-use = Karten übernehmen
paste-use-as = Als { $variant } lesen
pasted-under-way =
    { $count ->
        [one] Das ist eine laufende Partie mit 1 Karte im Stapel.
       *[other] Das ist eine laufende Partie mit { $count } Karten im Stapel.
    }

picture = Deine Karten
waste = Ablage
stock-size = Karten im Stapel
stock-count = Stapel: { $count }
place-waste = oberste Karte der Ablage
place-stock = Stapel, Karte { $number }
place-in-column = Spalte { $place }, Karte { $row }
cell =
    { $state ->
        [blank] { $place }: einzugeben
        [unseen] { $place }: unbekannt
        [gone] { $place }: abgeräumt
       *[known] { $place }: { $rank }
    }

pad = Kartenwerte
unseen = Verdeckt
gone = Weg
take-back = Zurück
solve = Lösen
advise = Rat holen
tap-rank = Tippe den Wert an: { $place }.
counted = { $count } von { $total } eingegeben. Tippe auf eine Karte, um sie zu ändern.
last-card = Die letzte Karte kann nur { $card } sein.
all-in = Alle Karten sind eingegeben.
seen-in = Hat der Stapel noch { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }? Dann hol dir Rat.
tap-to-change = Tippe auf eine Karte, um sie zu ändern.
fifth = Zum fünften Mal { $rank }, doch jeden Wert gibt es nur viermal.
fifth-help = Tippe auf die rot markierte Karte, die falsch ist, oder nimm die Eingabe zurück.
fifth-seen = Zum fünften Mal { $rank }? Dann ist eine der rot markierten Karten falsch: Ändere sie.
must-be-seen = Diese Karte liegt offen. Tippe also ihren Wert an.
nothing-to-take-back = Es gibt nichts zurückzunehmen. Tippe auf eine Karte, um sie zu ändern.

edit = Karten ändern
restart = Neustart
restart-title = Zurück zum Anfang?
restart-text = Deine Züge werden verworfen. Die gesehenen Karten bleiben bekannt, für einen neuen Versuch mit demselben Blatt.
at-start = Hier hast du begonnen.
working = Die Stellung wird berechnet …
which-turned = Was wurde in { $place } aufgedeckt?
which-drawn = Was hast du gezogen?
tap-its-rank = Tippe den Wert an.
do-play = { $rank } in { $place } spielen.
do-draw = Vom Stapel ziehen.
do-draw-known = Ziehen. Es müsste { $card } sein.
did-play = { $rank } gespielt
did-draw = Karte gezogen
instead = Oder sag, was du stattdessen getan hast
instead-play = Oder { $rank }: { $chance }
instead-draw = Oder ziehen: { $chance }
chance = { SHARE($chance) }
chance-tiny = unter 1 %
chance-of-win = Siegchance: { $chance }.
only-move = Es gibt keinen anderen Zug.
cannot-play = Diese Karte ist jetzt nicht spielbar.
goal = Ziel
goal-win = Kürzester Sieg
next = Nächster Zug
best =
    { $outcome ->
        [won] Bestenfalls: { $score }, mit Sieg.
       *[lost] Bestenfalls: { $score }, ohne Sieg.
    }
best-found =
    { $outcome ->
        [won] Bester Fund: { $score }, mit Sieg.
       *[lost] Bester Fund: { $score }, ohne Sieg.
    }
shortest =
    { $count ->
        [one] Lösbar in 1 Zug.
       *[other] Lösbar in { $count } Zügen, kürzer geht es nicht.
    }
some-win = Lösbar in { $count } Zügen, vielleicht auch kürzer.
unwinnable = Diese Partie ist nicht zu gewinnen.
unwinnable-here = Von hier aus ist sie nicht zu gewinnen.
unwinnable-help = Prüfe die Karten oder sieh dir das beste Ergebnis an.
undecided = Die Suche hat aufgegeben, bevor sie einen Sieg fand.
see-best = Bestes Ergebnis zeigen
cleared = Damit ist der Tisch abgeräumt. Du hast gewonnen!
stop = Hör hier auf: Kein Zug bringt mehr.
stuck = Es ist kein Zug mehr möglich.
all-moves = Alle Züge
points-from-here = Die Punkte zählen ab der eingegebenen Stellung.

play = Spielen
dealing = Wird gegeben …
clear = Leeren
start = Vorlage …
share-layout = Legebild teilen

begin = Tippe auf einen Punkt, um eine Karte zu legen, und auf eine Karte, um sie zu entfernen. Nimm { $fewest } bis { $most } Karten.
too-few =
    { $count ->
        [one] Bisher 1 Karte. Lege noch { $more }, um zu spielen.
       *[other] Bisher { $count } Karten. Lege noch { $more }, um zu spielen.
    }
count = { $count } von höchstens { $most } Karten. Für den Stapel bleiben { $stock }.
count-but-small = { $count } von höchstens { $most } Karten. So gelegt, werden sie auf dem Handy klein.
not-yet = Lege zuerst mindestens { $fewest } Karten.
full = Mehr als { $most } Karten gehen nicht. Entferne eine, um eine andere zu legen.
no-room = Dort ist kein Platz für eine ganze Karte.
cleared = Das Raster ist leer. „Zurück“ holt deine Karten wieder.
nothing-to-clear = Das Raster ist schon leer.
nothing-to-undo = Es gibt keine Änderung zurückzunehmen.

grid = Dein Legebild
cell =
    { $state ->
        [card] Karte, Reihe { $row }, Spalte { $column }
        [0] Leer, Reihe { $row }, Spalte { $column }
        [1] Rand einer Karte, Reihe { $row }, Spalte { $column }
       *[other] Zwischen zwei Karten, Reihe { $row }, Spalte { $column }
    }
placed = Karte in Reihe { $row }, Spalte { $column } gelegt.
removed = Karte aus Reihe { $row }, Spalte { $column } entfernt.
moved = Karte nach Reihe { $row }, Spalte { $column } verschoben.

odds = So spielt es sich
winnable = Lösbar
coach-wins = Der Coach gewinnt
share = { $percent } %
range = ({ $least }–{ $most } %)
odds-later = Die Zahlen erscheinen, sobald es spielbar ist.
trying = Bisher { $deals } von { $all } Blättern probiert …
tried =
    { $undecided ->
        [0] Aus { $deals } Blättern. In Klammern steht die wahrscheinliche Spanne.
       *[other] Aus { $deals } Blättern, davon { $undecided } zu schwer zu entscheiden.
    }
said-odds = { $winnable } der Blätter sind lösbar, und der Coach gewinnt { $coach }.

covering = Eine Karte wird von denen blockiert, die aus der Reihe darunter auf ihr liegen.
limits = Das Raster ist { $width } Karten breit und { $rows } Reihen hoch. Auf einem schmalen Bildschirm kannst du es seitlich schieben.
odds-mean = „Lösbar“ setzt perfektes Spiel voraus, bei dem alle Karten bekannt sind. Der Coach sieht nur, was du siehst.
keys = Tastatur: Die Pfeile gehen eine halbe Karte weiter, Enter legt oder entfernt eine. Am Rand einer Karte schiebt Enter sie herüber. Strg+Z nimmt zurück.

start-title = Mit einer Vorlage beginnen
games = Spiele
in-hand = Auf deinem Tisch

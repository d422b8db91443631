verdict-won-cleanly = Du hast gewonnen und fast nichts verschenkt.
verdict-won-despite-slips = Du hast gewonnen, und die Karten haben dir ein paar Patzer verziehen.
verdict-won-with-joker = Du hast mithilfe eines Jokers gewonnen.
verdict-lost-by-cards = Das lag an den Karten, nicht an dir.
verdict-lost-by-both = Die Karten machten es schwer, doch bessere Züge hatten eine Chance.
verdict-lost-by-play = Hier war mehr drin: Es lag eher an deinen Zügen als an den Karten.
verdict-stopped-early = Du hast aufgehört, obwohl du noch gewinnen konntest.
verdict-unfinished = Diese Partie wurde nicht zu Ende gespielt.

accuracy = Genauigkeit
with-accuracy = { $verdict } Genauigkeit: { SHARE($accuracy) }.
accuracy-means = Glück ist, was neue Karten an deiner Chance geändert haben; Einbuße ist, was deine Züge verschenkt haben. Die Genauigkeit sagt, wie viel du von der Chance bewahrt hast, die bei deinen Entscheidungen auf dem Spiel stand, gemessen an den sichtbaren Karten. Wer den Tipps folgt, erreicht 100 %.

moments = Einen zweiten Blick wert
no-moments = Keiner deiner Züge hat viel gekostet.
moment-move = Zug { $number }
moment-yours = Dein Zug: { $move }
moment-better = Besser: { $move }
moment-chances = { $better } war besser: { SHARE($betterChance) } Siegchance statt { SHARE($chance) } mit { $move }.
moment-chance = { SHARE($chance) } Siegchance
moment-open = Ansehen
starts-run = Nach { $better } geht es mit { $cards } weiter.
longer-run =
    { $against ->
        [0] { $better } beginnt eine Folge von { $count } Karten.
       *[other] { $better } beginnt eine Folge von { $count } Karten, { $move } nur eine von { $against }.
    }
turns-up-more =
    { $against ->
        [0] { $better } deckt { $count ->
            [one] eine Karte
           *[other] { $count } Karten
        } auf, { $move } keine.
       *[other] { $better } deckt { $count } Karten auf, { $move } nur { $against }.
    }
frees = { $better } legt { $cards } frei.
covers-more =
    { $against ->
        [0] { $better } blockiert andere Karten, { $move } keine.
       *[other] { $better } blockiert { $count } Karten, { $move } nur { $against }.
    }
keeps-link =
    { $count ->
        [one] { $move } wäre besser liegen geblieben: 1 Karte vom Tisch könnte später darauf folgen.
       *[other] { $move } wäre besser liegen geblieben: { $count } Karten vom Tisch könnten später darauf folgen.
    }
keeps-card =
    { $count ->
        [0] { $move } wäre besser für eine spätere Folge liegen geblieben.
        [one] { $move } hatte Zeit: Die Karte passt auch auf 1 noch unbekannte.
       *[other] { $move } hatte Zeit: Die Karte passt auch auf { $count } noch unbekannte.
    }
saves-draw = { $better } räumt eine Karte ab, ohne eine vom Stapel zu verbrauchen.

step-good = { $move } war eine gute Wahl.
step-close = { $move } war fast so gut wie { $better }.
step-forced = { $move } war der einzige Zug.
step-tried = { $move } wurde zurückgenommen und zählt daher nicht.
step-informed = { $move } wird nicht bewertet: Durch eine Rücknahme kanntest du kommende Karten.
step-joker = Ein Joker wird nicht bewertet.
step-undo = Der letzte Zug wurde zurückgenommen.
step-resign = Hier hast du aufgehört.
step-unjudged = Diese Partie ist zu lang, um jeden Zug zu bewerten.
luck-good = Die neue Karte war Glück: Deine Chance stieg auf { SHARE($chance) }.
luck-bad = Die neue Karte war Pech: Deine Chance sank auf { SHARE($chance) }.

chance =
    { $jokers ->
        [left] Siegchance ohne Joker
       *[none] Siegchance
    }
chance-is = { $name }: { SHARE($chance) }
graph-described = Sie begann bei { SHARE($first) }, erreichte höchstens { SHARE($highest) } und endete bei { SHARE($last) }.
key-luck = Glück
key-cost = Einbuße
graph-start = Anfang
graph-end = Ende

progress = Geprüfte Züge
step-through = Zug für Zug
all-known = Alle Karten bekannt
all-cards = Alle Karten
summary = Überblick
stock-shown =
    { $count ->
        [0] Der Stapel ist leer
       *[other] Im Stapel:
    }
stock-described = Der Stapel, die nächste Karte zuerst

coach-result =
    { $outcome ->
        [won] Der Coach hat dieses Blatt gewonnen: { $score }.
       *[lost] Der Coach hat dieses Blatt verloren: { $score }.
    }

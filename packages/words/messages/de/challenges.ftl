title = Aufgaben
level =
    { $level ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
heading =
    { $level ->
        [easy] Leichte Aufgabe
        [medium] Mittlere Aufgabe
       *[hard] Schwere Aufgabe
    }
numbered = Aufgabe { DIGITS($number) }

goal-run = Spiele { $length } Karten in Folge
goal-runs = Spiele { $count } Folgen ab { $length } Karten
goal-stock = Gewinne mit { $cards } Karten im Stapel
goal-first-peak =
    { $part ->
        [1] Räume zuerst den linken Gipfel ab
        [2] Räume zuerst den mittleren Gipfel ab
       *[3] Räume zuerst den rechten Gipfel ab
    }
goal-first-column =
    { $part ->
        [1] Räume zuerst die linke Spalte ab
        [2] Räume zuerst die zweite Spalte ab
        [3] Räume zuerst die mittlere Spalte ab
        [4] Räume zuerst die vierte Spalte ab
       *[5] Räume zuerst die rechte Spalte ab
    }
goal-sprint = Spiele { $cards } Karten, ziehe höchstens { $draws }
goal-rank =
    { $rank ->
        [1] Spiele alle { $count } Asse vom Tisch
        [2] Spiele alle { $count } Zweien vom Tisch
        [3] Spiele alle { $count } Dreien vom Tisch
        [4] Spiele alle { $count } Vieren vom Tisch
        [5] Spiele alle { $count } Fünfen vom Tisch
        [6] Spiele alle { $count } Sechsen vom Tisch
        [7] Spiele alle { $count } Siebenen vom Tisch
        [8] Spiele alle { $count } Achten vom Tisch
       *[9] Spiele alle { $count } Neunen vom Tisch
        [10] Spiele alle { $count } Zehnen vom Tisch
        [11] Spiele alle { $count } Buben vom Tisch
        [12] Spiele alle { $count } Damen vom Tisch
        [13] Spiele alle { $count } Könige vom Tisch
    }
goal-coach = Schlage den Coach: { $score }

progress =
    { $kind ->
        [run] Folge: { $done } von { $target }
        [runs] Folgen: { $done } von { $target }
        [coach] Punkte: { $done }
        [rank] Gespielt: { $done } von { $target }
       *[other] Karten: { $done } von { $target }
    }
draws-left =
    { $count ->
        [0] Nicht mehr ziehen
        [one] Noch einmal ziehen
       *[other] Noch { $count }-mal ziehen
    }
met = Aufgabe geschafft
met-mark = Geschafft
missed = Das Ziel ist diesmal nicht mehr zu erreichen.
retry = Noch mal
always-possible = Jede ist ohne Joker zu schaffen. Nimm Züge zurück und versuche es, so oft du magst.

command = Die drei Aufgaben von heute spielen
way = Ein Weg zum Ziel: { $line }
show-way = Weg zeigen

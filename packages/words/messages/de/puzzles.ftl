title = Finde den Sieg
numbered = Rätsel { DIGITS($number) }
daily = Tagesrätsel
rules =
    { $kings ->
        [wrap] { $game }: König und Ass passen aufeinander
       *[stop] { $game }: König und Ass passen nicht aufeinander
    }
estimate = Schwierigkeit ca.
rating = Deine Spielstärke

goal = Räume den Tisch ab. Nur ein erster Zug gewinnt.
right-so-far = Bisher richtig. Der Sieg ist noch möglich.
solved-first = Auf Anhieb gelöst.
solved-later = Gelöst. Gewertet wird nur der erste Versuch.
missed = Nach dem Zug „{ $move }“ ist kein Sieg mehr möglich.
stranded = { $card } lässt sich nicht mehr spielen.
best-leaves =
    { $count ->
        [one] Was auch folgt, mindestens eine Karte bleibt liegen.
       *[other] Was auch folgt, mindestens { $count } Karten bleiben liegen.
    }
dead-end =
    { $count ->
        [one] Nichts passt mehr, und 1 Karte ist übrig.
       *[other] Nichts passt mehr, und { $count } Karten sind übrig.
    }
step-draw = ziehen
way-to-win = Der Weg zum Sieg: { $line }.
way-begins = Der Weg zum Sieg beginnt so: { $line }.
stock-in-order =
    { $count ->
        [0] Der Stapel ist leer.
       *[other] Stapel, die nächste Karte zuerst: { $cards }.
    }

retry = Noch mal
solution = Lösung

command = Das Tagesrätsel: Alle Karten liegen offen, und ein Zug gewinnt
best-way-on = Das Bild zeigt das Ende der besten Fortsetzung: { $line }.
figure-estimate = Schwierigkeit etwa **{ $difficulty }** (geschätzt)
figure-rating = Deine Spielstärke **{ $rating }**
figure-change = { SIGNED($change) } durch dieses Rätsel
tried-before = Deinen gewerteten Versuch hattest du hier schon.
more-on-web = Mehr Rätsel

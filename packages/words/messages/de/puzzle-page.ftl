intro = Alle Karten liegen offen, auch der Stapel. Genau ein erster Zug gewinnt, und es ist nicht der Anfang der längsten Folge.
rated = Nächstes Rätsel
rated-is = Passend zu deiner Spielstärke
daily-is =
    { $result ->
        [solved] Heute gelöst. Morgen kommt ein neues
        [missed] Heute versucht. Morgen kommt ein neues
       *[untried] Heute für alle dasselbe
    }
streak = Serie
streak-is =
    { $length ->
        [0] Immer schwerer, bis zum ersten Fehler
       *[other] Weiter mit einer Serie von { $length }
    }
solved-count = Auf Anhieb gelöst
solved-of = { $solved } von { $tried }
best-streak = Beste Serie
first-try-counts =
    { $settled ->
        [true] Für deine Spielstärke zählt nur der erste Versuch an einem Rätsel.
       *[false] Nur der erste Versuch an einem Rätsel zählt. Deine Spielstärke ändert sich anfangs schnell und pendelt sich dann ein.
    }
estimate-means = Die Schwierigkeit eines Rätsels ist geschätzt: aus den möglichen Spielwegen, nicht aus den Ergebnissen anderer.
share = Rätsel teilen

finding = Suche ein Rätsel …
in-a-row = Serie
streak-over = Serie endete bei
waste = Ablage
next-draw = Ziehen
later-draws = Dann
draw-card = { $card } ziehen
later-cards = Danach im Stapel: { $cards }
drawn-in-order = Der Stapel wird der Reihe nach gezogen, von links.
why = Warum?
replay = Noch mal
next = Weiter
new-streak = Neue Serie

reveal-title = Lösung zeigen?
reveal-rated = Dieses Rätsel zählt dann für deine Spielstärke als nicht gelöst.
reveal-streak = Dieses Rätsel zählt dann für deine Spielstärke als nicht gelöst, und deine Serie endet.
reveal-yes = Zeigen
reveal-no = Weiter knobeln

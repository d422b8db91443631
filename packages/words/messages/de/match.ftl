not-your-game = Das ist die Partie von { $name }.
not-offered = Das geht bei dieser Spielart nicht.
not-seated = Du hast hier keinen Platz. Tritt zuerst bei.
not-host = Das kann nur die Spielleitung ({ $name }).
not-your-turn = { $name } ist dran und gibt mit dem Ziehen ab.
own-turn = Du bist selbst dran. Wenn du ziehst, gibst du ab.
too-soon = Überspringen geht erst nach zwei Minuten ohne Zug.
match-full = Alle { $seats } Plätze sind besetzt.
too-few-players = Zu einem Rennen gehören mindestens zwei. Lade jemanden ein oder hol den Coach dazu.
not-started = Dieses Match hat noch nicht begonnen.
already-started = Dieses Match hat schon begonnen.
match-over = Dieses Match ist vorbei.
match-not-over = Dieses Match ist noch nicht vorbei.
unknown-seat = Diese Person ist nicht mehr hier.
removed = Die Spielleitung hat dich aus diesem Match entfernt.
stale-version = Die Partie ist weitergegangen. So steht sie jetzt.
daily-closed = Dieses Tagesspiel ist vorbei.
unknown-match = Zu diesem Code gibt es kein Match. Prüfe ihn oder bitte um einen neuen: Ein unbeendetes Match bleibt 30 Tage gespeichert.

coach-name =
    { $strength ->
        [gentle] Coach (sanft)
        [sharp] Coach (stark)
       *[steady] Coach (solide)
    }

daily-share-title = Longrun-Tagesspiel { $game }, { $date }
daily-share-won = Gewonnen mit { $score } Punkten
daily-share-finished = Beendet mit { $score } Punkten
daily-share = Ergebnis teilen

daily-dialog-title = Tagesspiele
daily-choice = Jeden Tag ein lösbares Blatt, für alle dasselbe
daily-day-before = Voriger Tag
daily-day-after = Nächster Tag
daily-date = Datum
daily-streak = Tagesserie
daily-par = Par
daily-next = Nächstes Blatt
daily-won-of-par = Gewonnen mit { $score } Punkten · { SHARE($share) } von Par
daily-finished-of-par = Beendet mit { $score } Punkten · { SHARE($share) } von Par
daily-others-work = Alle anderen Spiele gehen auch ohne Server.

daily-times-open = Dieses Tagesspiel zählt für den { $date }. Das nächste kommt am { $weekday } um { $time } (deine Ortszeit).
daily-times-finishing = Dieses Tagesspiel zählt für den { $date }. Es schließt am { $weekday } um { $time } (deine Ortszeit).
daily-times-too-late = Das Tagesspiel vom { $date } lässt sich nicht mehr beginnen. Wer schon dabei ist, spielt noch zu Ende. Ab { $time } (deine Ortszeit) kannst du es ohne Wertung spielen.
daily-times-closed = Das Tagesspiel vom { $date } ist vorbei. Du kannst sein Blatt noch ohne Wertung spielen.

daily-title = Tagesspiel { $game }
daily-one-attempt = Du hast einen Versuch. Er beginnt, sobald du startest. Es läuft keine Uhr, und du kannst gehen und wiederkommen.
daily-play = Tagesspiel starten
daily-continue = Tagesspiel fortsetzen
daily-finish-yesterday = Gestriges zu Ende spielen
daily-go-to-today = Zum heutigen Tagesspiel
daily-play-unranked = Ohne Wertung spielen
daily-dealing = Wird gegeben …
daily-review = Partie analysieren
daily-moves-kept = Deine Züge bleiben erhalten. Sobald der Server antwortet, werden sie gesendet und die Partie öffnet sich.
daily-will-retry = Diese Seite versucht es von selbst wieder.

daily-subtitle = Tagesspiel, { $date }
daily-leave = Gehen
daily-leave-note = gesichert
daily-ranks = Plätze
daily-finish-warning = Das ist dein einziger Versuch bei diesem Tagesspiel. Er endet hier, und dein Ergebnis kommt in die Rangliste.
daily-leaderboard = Rangliste
daily-play-on = Weiterspielen
daily-par-later = Par, das Ergebnis des Coachs und die Analyse gibt es, wenn dieses Tagesspiel vorbei ist: am { $weekday } um { $time }.
daily-par-ready = Dieses Tagesspiel ist vorbei und lässt sich nun analysieren.
daily-review-later = Die Analyse gibt es, wenn das Tagesspiel vorbei ist: am { $weekday } um { $time }.

daily-nobody-yet = Noch hat niemand dieses Tagesspiel beendet.
daily-nobody = Niemand hat dieses Tagesspiel beendet.
daily-place = Platz
daily-players =
    { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }
daily-score = Punkte
daily-you = (du)
daily-won = gewonnen

game = Spiel
one-deal = Ein Blatt
nine-holes = Neun Löcher
make-live = Rennen
make-live-note = Alle spielen zugleich dasselbe Blatt, bis zu zehn Minuten lang.
make-table = Tisch
make-table-note = Ihr spielt reihum eine gemeinsame Partie.
make-table-no-stock = Dieses Spiel hat keinen Stapel, und ohne Ziehen käme niemand anderes dran.
make-leisure = Fernduell
make-leisure-note = Du spielst jetzt, deine Freunde dasselbe Blatt binnen eines Tages.
make-live-round-note = Alle spielen zugleich dieselben neun Löcher, bis zu einer halben Stunde lang.
make-table-round-note = In einer Runde haben alle ihre eigenen Karten.
make-leisure-round-note = Du spielst jetzt, deine Freunde dieselben neun Löcher binnen eines Tages.
friends-expected = Zahl der Freunde
race-coach = Rennen gegen den Coach
add-coach = Coach dazuholen
strength-gentle = Sanft
strength-steady = Solide
strength-sharp = Stark
code-field = Hast du einen Code bekommen?
code-open = Öffnen
recent = Deine letzten Matches
heading =
    { $kind ->
        [table] Tisch: { $game }
        [leisure] Fernduell: { $game }
       *[live] Rennen: { $game }
    }
heading-round =
    { $kind ->
        [leisure] Fernduell: { $course }
       *[live] Runde: { $course }
    }
recent-match = { $heading }, { $day }

invited = { $host } lädt dich ein.
join = Platz nehmen
no-account = Du brauchst kein Konto. Die anderen sehen deinen Namen.
no-match = Match nicht gefunden

invite-title = Freunde einladen
invite-text = Spiel Longrun mit mir! { $heading }
invite-share = Link teilen
invite-picture = QR-Code mit dem Link zu diesem Match
invite-steps = Oder lies den Code vor. Deine Freunde geben ihn auf { $site } unter „Mit Freunden spielen“ ein.
invite-done = Spielen
players = Spieler
tag-you = du
tag-host = Spielleitung
tag-coach = Computer
tag-left = gegangen
remove = Entfernen
remove-named = { $name } entfernen
remove-title = { $name } entfernen?
remove-text = Die Person kann diesem Match dann nicht mehr beitreten.
start = Starten
waiting-for-host = Es geht los, sobald { $host } startet.
take-over = Spielleitung übernehmen
starting-in = Start in
give-up-seat = Platz freigeben
leave-title = Deinen Platz freigeben?
leave-text = Die anderen spielen ohne dich weiter. Solange ein Platz frei ist, kannst du über den Link zurückkommen.
leave-text-host = Die nächste Person übernimmt die Spielleitung. Solange ein Platz frei ist, kannst du über den Link zurückkommen.

race-subtitle = Rennen
race-subtitle-timed =
    { $kind ->
        [leisure] Fernduell · { $time }
       *[live] Rennen · { $time }
    }
time-left = noch { $time }
time-ends = bis { $time }
clock-runs = Die Uhr läuft: { $time }.
table-subtitle = Tisch
leave = Gehen
standings = Stand
rivals = Die anderen
progress = noch { $cards } · { $score }
progress-hole = Loch { $hole } · { $score }
progress-cleared = Abgeräumt · { $score }
progress-finished = Fertig · { $score }
finish-warning = Dein Ergebnis bleibt so stehen, und du kannst in diesem Rennen nicht weiterspielen.
waiting-for-rivals = Du bist fertig. Die Plätze stehen fest, wenn es alle sind.
reconnecting = Verbinde neu. Nichts geht verloren.
your-turn = Du bist dran.
your-turn-title = Du bist dran · Longrun
their-turn = { $name } ist dran.
their-turn-after = { $name } ist dran. Letzter Zug: { $move }.
skip = Überspringen
end-table-warning = Das beendet die Partie für alle am Tisch.
table-won = Ihr habt gewonnen: { $score }.
table-lost = Die Partie ist zu Ende: { $score }.

shared-win = Ein geteilter Sieg
winner = { $name } hat gewonnen
column-place = Platz
column-player = Name
column-left = Rest
hole-done = Fertig
card-of = Scorekarte von
column-score = Punkte
column-wins = Siege
par = Par
par-inexact = Bester Fund
graph = Die Punkte nach jedem Zug
compare = Vergleichen mit
parted-at-once = Schon euer erster Zug war verschieden: { $mine } bei dir, { $theirs } bei { $name }.
parted =
    Bei dir und { $name } { $count ->
        [one] war der erste Zug
       *[other] waren die ersten { $count } Züge
    } gleich. Dann lag { $waste } auf der Ablage: { $mine } bei dir, { $theirs } bei { $name }.
never-parted = Du und { $name } habt genau dieselben Züge gemacht.
stopping = Aufhören
review-theirs = Diese Partie analysieren
rematch = Revanche
rematch-ready = Eine Revanche steht bereit.
rematch-join = Zur Revanche

command = Die Patiencen Tri Peaks und Golf
command-play = Eine eigene Partie beginnen
command-table = Einen Tisch eröffnen, an dem der Kanal reihum spielt
command-daily = Das Tagesspiel spielen, nur für dich sichtbar
command-leaderboard = Sehen, wie dieser Server im Tagesspiel abgeschnitten hat
command-resume = Deine laufende Partie noch einmal posten
command-stats = Deine Siege und Rekorde ansehen
command-rules = Regeln und Wertung nachlesen
command-link = Hier und im Web mit demselben Profil spielen
command-forget-me = Alles löschen, was hier und im Web über dich gespeichert ist
option-variant = Welches Spiel (Standard: { $game })
option-deal = Die Nummer eines Blatts, etwa 617
option-jokers = Wie viele Joker (Standard: wie im Spiel üblich)
option-winnable = Ein lösbares Blatt geben (Standard: ja)
option-difficulty = Wie schwer das lösbare Blatt sein soll (Standard: egal)
option-private = Die Partie nur dir zeigen (Standard: nein)
option-public = Dem Kanal zeigen (Standard: nein)
option-layout = Name eines Lochs oder eine Zeichnung: # für eine Karte, . für eine Lücke, / zwischen Reihen
option-facedown = Ob blockierte Karten verdeckt liegen
option-kings = Was auf einen König darf und worauf ein König darf
option-scoring = Wie die Partie gewertet wird
option-choice = { $name }: { $note }
option-day = Welches Tagesspiel, oder eine Woche oder ein Monat (Standard: heute)
option-code = Der Code von der Webseite (Standard: einen Code zum Eingeben dort erhalten)
today = Heute
yesterday = Gestern

fault = Bei mir ist etwas schiefgegangen. Deine Partie steht wie zuletzt gespeichert. Bitte versuche es gleich noch einmal.
too-fast = Das war viel auf einmal, daher ist nichts geschehen. Bitte versuche es in einer Minute noch einmal.
dailies-off = Hier gibt es keine Tagesspiele: Sie wurden für diesen Bot nicht eingerichtet.
unknown-command = Diesen Befehl kenne ich nicht. Versuche `/solitaire spielen`.
unknown-button = Diesen Knopf kenne ich nicht. Versuche `/solitaire fortsetzen`.
unknown-game = Diese Partie ist nicht mehr gespeichert. Beginne eine mit `/solitaire spielen`.
for-someone-else = Diese Frage galt jemand anderem.
start-your-own = Beginne deine eigene mit `/solitaire spielen`.
not-yours = Diese Partie gehört jemand anderem.
open-another-table = Eröffne einen neuen Tisch mit `/solitaire tisch`.
try-again = Versuche es { $when } noch einmal.
only-host-ends = Diesen Tisch darf nur die Spielleitung ({ $name }) auflösen oder ein Mitglied, das Nachrichten verwalten kann.
only-for = Das gibt es nur bei { $games }.
jokers-offered =
    { $most ->
        [0] { $game } wird ohne Joker gespielt.
        [1] { $game } wird ohne oder mit einem Joker gespielt.
       *[unlimited] { $game } wird ohne, mit einem oder mit beliebig vielen Jokern gespielt.
    }
deal-or-winnable = Eine Nummer legt die Karten fest. Gib also entweder `blatt` oder `lösbar` an.
difficulty-alone = Eine Schwierigkeit wählt ein lösbares Blatt für dich. Lass also `blatt` und `lösbar` weg.
table-needs-server = Ein Tisch braucht einen Serverkanal. Versuche hier `/solitaire spielen`.
leaderboard-needs-server = Jeder Server hat seine eigene Rangliste. Rufe sie also auf einem Server auf.
nothing-to-resume = Du hast keine laufende Partie. Beginne eine mit `/solitaire spielen`.
finish-daily-first = Beende zuerst das Tagesspiel.
already-shared = Dieses Ergebnis hast du hier schon geteilt.

someone = Jemand
owner = Partie von **{ $name }**
figure-score = Punkte **{ $points }**
figure-strokes = Schläge **{ $strokes }**
figure-run = Folge **{ $count }**
figure-next = Nächste Karte **{ $worth }**
figure-stock = Stapel **{ $count }**
figure-jokers =
    { $count ->
        [unlimited] Joker **unbegrenzt**
       *[other] Joker **{ $count }**
    }
figure-cards-left = Übrige Karten **{ $count }**
figure-share = {"**"}{ SHARE($share) }** von Par
stuck =
    { $ways ->
        [both] Nichts passt, und es gibt nichts zu ziehen. Du kannst einen Joker spielen, zurücknehmen oder hier aufhören.
        [joker] Nichts passt, und es gibt nichts zu ziehen. Du kannst einen Joker spielen oder hier aufhören.
        [undo] Nichts passt, und es gibt nichts zu ziehen. Du kannst zurücknehmen oder hier aufhören.
       *[none] Diese Partie hat die Höchstzahl an Zügen erreicht.
    }
footer-winnable = Ein lösbares Blatt
footer-retry = Wiederholung: zählt nicht
notice-earlier-board = Dieser Knopf gehörte zu einem früheren Stand, daher wurde nichts gespielt. So steht die Partie jetzt.
notice-drawn =
    { $count ->
        [one] Du hast { $cards } gezogen.
       *[other] Du hast { $count } Karten gezogen: { $cards }.
    }
notice-dealt = Die nächste Partie hat begonnen. Falls du sie nicht siehst, nutze `/solitaire fortsetzen`.
notice-skipped = { $name } wurde übersprungen.
notice-yesterday = Dieses Tagesspiel hast du gestern begonnen. Spiele es zu Ende und rufe dann das heutige auf.

turn = {"**"}{ $name }** ist am Zug. Wer zieht, gibt ab.
table-empty = Der Tisch ist frei. Drücke **Mitspielen**, um ihn zu übernehmen.
more-who-left = und { $count } weitere, nicht mehr dabei
table-rules-title = Am Tisch
table-rules = Du bist für eine Folge dran. Wer zieht, gibt ab; wer einen Joker spielt, bleibt dran. Die Punkte bekommt, wer den Zug macht. Es gibt keine Rücknahme, und ihr gewinnt oder verliert gemeinsam.
other-games = Andere Spiele: { $games }

button-priced = { $label } { $price }
button-more-cards = Weitere Karten
button-no-card = Keine Karte passt
button-draw = Ziehen ({ $count })
button-until = Ziehen, bis eine Karte passt
button-until-priced = Ziehen, bis eine Karte passt, je { $price }
button-review = Analyse im Web
button-resign = Aufgeben
button-join = Mitspielen
button-skip = Untätige überspringen
button-end-table = Tisch auflösen

ask-retry = Diese Partie aufgeben und das Blatt neu beginnen?
ask-new = Diese Partie für ein neues Blatt aufgeben?
ask-end-table = Diese Partie für alle am Tisch beenden?
ask-kept = Alles bleibt, wie es war. Spiel weiter.
ask-done =
    { $action ->
        [retry] Das Blatt beginnt von vorn.
        [new] Das neue Blatt liegt aus.
       *[resign] Die Partie ist zu Ende.
    }
ask-too-late = Die Partie ist seit meiner Frage weitergegangen, daher habe ich sie so gelassen.

end-won = 🏆 **Abgeräumt!**
end-lost =
    { $count ->
        [one] {"**"}Partie zu Ende**, 1 Karte ist übrig.
       *[other] {"**"}Partie zu Ende**, { $count } Karten sind übrig.
    }
end-line = { $label }: **{ $points }**
end-line-counted = { $label } ({ $count }): **{ $points }**
end-longest-run = Längste Folge: { $count }
end-par = Par: { $score }.
end-par-for-win = Par: { $score }, mit einem Sieg.
end-par-inexact = Par ist nicht sicher bekannt; der beste gefundene Weg bringt { $score }.
end-moment = Zug { $number }: { $verdict }

daily-closes = Dieses Tagesspiel schließt { $when }.
daily-everywhere = Alle haben dasselbe Blatt. Nach `/solitaire verbinden` ist es hier und im Web auch derselbe Versuch.
result-won = {"**"}{ $name }** hat den Tisch abgeräumt 🏆
result-lost =
    { $count ->
        [one] {"**"}{ $name }** hat 1 Karte übrig
       *[other] {"**"}{ $name }** hat { $count } Karten übrig
    }
result-streak = { $count } Tage hintereinander
result-footer = Spiel mit: /solitaire tagesspiel
leaderboard-nobody-yet = Hier hat es noch niemand beendet. Mach den Anfang mit `/solitaire tagesspiel`.
leaderboard-nobody = Hier hat es niemand gespielt.
leaderboard-players =
    { $count ->
        [one] 1 Person auf diesem Server
       *[other] { $count } Personen auf diesem Server
    }

stats-none = Du hast noch keine Partie beendet. Beginne eine mit `/solitaire spielen`.
stats-of = Partien von **{ $name }**
stats-none-of = Noch ist keine beendet.
stats-won = Gewonnen: **{ $won }** von **{ $played }**
stats-daily-streak = Tagesserie **{ $current }** (Rekord { $best })
stats-tables = Am Tisch gewonnen: **{ $won }** von **{ $played }**
stats-more-kinds =
    { $count ->
        [one] Und 1 weitere Spielart.
       *[other] Und { $count } weitere Spielarten.
    }
stats-lost = { $score } (verloren)

link-title = Discord und das Web
link-code = Öffne auf der Webseite das Menü, wähle **Auf anderem Gerät spielen**, dann **Ich habe einen Code**, und gib ein:
link-code-warning = Er gilt einmal und läuft { $when } ab. Wer ihn eingibt, spielt als du. Gib ihn also nicht weiter.
link-other-way = Zeigt dir stattdessen die Seite einen Code, nutze `/solitaire verbinden` und gib ihn bei `code` an.
link-joined = Du hast hier und im Web dasselbe Profil: ein Tagesspiel, eine Serie und dieselbe Statistik.
link-name-hidden = Außerhalb deiner Discord-Server heißt du **{ $name }**. Dein Discord-Name ist dort nicht zu sehen.
link-name-shown = Außerhalb deiner Discord-Server erscheinst du mit deinem Discord-Namen **{ $name }**.
link-show-name = Discord-Namen dort zeigen
link-hide-name = Discord-Namen dort verbergen
link-unlink = Trennen
link-bad-code = Das ist kein Code. Ein Code sieht aus wie `K7QM-3XPD`; die Webseite zeigt ihn unter **Auf anderem Gerät spielen**.
link-unknown-code = Dieser Code ist falsch, schon benutzt oder älter als zehn Minuten. Hol dir auf der Webseite einen neuen.
link-taken = Dieses Profil ist mit einem anderen Discord-Konto verbunden. Trenne es zuerst auf der Webseite.
link-alone = Du bist mit keinem Profil im Web verbunden.
unlink-title = Vom Web trennen?
unlink-warning = Deine Partien, deine Serie und deine Statistik bleiben bei deinem Profil im Web, und hier fängst du neu an. Du kannst dich später wieder verbinden.
unlink-keep = Verbunden bleiben
unlink-done = Die Verbindung ist getrennt. Deine Partien liegen bei deinem Profil im Web.

forget-title = Deine Daten löschen?
forget-warning = Das löscht deine Partien, Statistiken, Serien und Ranglistenplätze überall: auf jedem Server und, falls verbunden, im Web und auf all deinen Geräten. Du verlässt jeden Tisch. Das lässt sich nicht rückgängig machen. Schon gepostete Nachrichten bleiben in ihren Kanälen.
forget-keep = Daten behalten
forget-erase = Alles löschen
forget-done = Alles, was über dich gespeichert war, ist überall gelöscht.
forget-kept = Nichts wurde gelöscht.

alt-won = { $game }, gewonnen. Der Tisch ist abgeräumt. Punkte: { DIGITS($score) }.
alt-won-strokes = { $game }, gewonnen. Der Tisch ist abgeräumt. Schläge: { $strokes }.
alt-opening = { $game }. { $waste }.
alt-over = Die Partie ist zu Ende.
alt-any-card = Jede freie Karte ist spielbar.
alt-stock = Stapel: { $count }.
alt-progress =
    { $count ->
        [one] Punkte { DIGITS($score) }, Folge { $run }, 1 Karte übrig.
       *[other] Punkte { DIGITS($score) }, Folge { $run }, { $count } Karten übrig.
    }
alt-progress-strokes =
    { $count ->
        [one] Schläge { $strokes }, Folge { $run }, 1 Karte übrig.
       *[other] Schläge { $strokes }, Folge { $run }, { $count } Karten übrig.
    }
alt-column = Spalte { $number }: { $card }.
alt-column-covering = Spalte { $number }: { $card }, dann { $ranks }.
alt-tips = Reihe 1, die Spitzen: { $cards }.
alt-row = Reihe { $number }: { $cards }.
alt-covered = { $rank } blockiert
alt-hidden = verdeckt
alt-gap = Lücke

command-race = Ein Rennen eröffnen: Alle spielen dasselbe Blatt, jeder für sich
command-join = Ein Rennen, eine Runde oder einen Tisch aus dem Web in diesen Kanal holen
command-pings = Wählen, ob ein Tisch dich anpingt, wenn du am Zug bist
command-daily-post = Nach jedem Tagesspiel die Ergebnisse dieses Servers posten (Server verwalten)
option-pace = Standard: live
pace-live = Live: zehn Minuten
pace-leisure = In Ruhe: binnen eines Tages
option-match-code = Der Code aus neun Buchstaben oder der Link
option-pings = True, um angepingt zu werden
option-daily-post = True zum Posten, False zum Beenden
option-channel = Standard: dieser Kanal

button-web = Im Web spielen
button-board = Meine Karten zeigen
button-coach = Coach dazuholen
button-remove = Jemanden entfernen
remove-whom = Wen möchtest du entfernen?
remove-nobody = Sonst hat noch niemand Platz genommen.
remove-done = { $name } wurde entfernt.
footer-code = Code { $code }
starts = Die Karten werden { $when } gegeben.
ends = Schluss ist { $when } oder wenn alle fertig sind.
ends-at-leisure = Schluss ist { $when } oder wenn { $count } gespielt haben.
board-hint = Drücke zum Spielen **Meine Karten zeigen**. Nur du siehst deine Karten.
wins =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
take-over = Ist die Person weg, drücke { $when } noch einmal, um zu übernehmen.
open-another-race = Eröffne ein neues mit `/solitaire rennen`.
not-shared = Das ist eine Einzelpartie, bei der niemand mitspielen kann.

ping = { $user }, du bist am Tisch dran.
button-no-pings = Nicht mehr anpingen
pings-on = Tische pingen dich an, wenn du am Zug bist.
pings-off = Tische pingen dich nicht an. `/solitaire pings an: True` schaltet das wieder ein.

daily-post-on = Nach jedem Tagesspiel poste ich die Ergebnisse dieses Servers in { $channel }. Dort brauche ich die Rechte „Kanal ansehen“ und „Nachrichten senden“.
daily-post-off = Ich poste die Ergebnisse des Tagesspiels nicht.
daily-post-needs-server = Das geht nur auf einem Server, der Longrun hinzugefügt hat.
daily-post-needs-manager = Das kann nur ein Mitglied mit dem Recht „Server verwalten“ ändern.
daily-post-needs-token = Dieses Longrun kann noch nicht von selbst posten. Wer es betreibt, muss ihm das Secret DISCORD_TOKEN geben.
daily-post-title = Das Tagesspiel vom { $date }
daily-post-par = Par { $score }
daily-post-more = und { $count } weitere
daily-post-streak =
    { $count ->
        [one] Serie dieses Servers: 1 Tag
       *[other] Serie dieses Servers: { $count } Tage
    }
button-today = { $game } von heute

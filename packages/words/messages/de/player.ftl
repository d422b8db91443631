player-intro = Dein Name, deine Serie und deine beendeten Partien können auf Handy, Tablet und Computer dieselben sein. Du brauchst weder Konto noch Passwort.
player-back = Zurück
player-done = Fertig

code-show = Code anzeigen
code-steps = Richte die Kamera deines anderen Geräts auf das Bild. Oder öffne dort { $site }, wähle „Menü“, „Auf anderem Gerät spielen“ und „Ich habe einen Code“ und gib diesen Code ein.
code-picture = QR-Code, der Longrun auf deinem anderen Gerät öffnet
code-valid = Der Code gilt einmal, bis { $time }. Behalte ihn für dich. Sobald er benutzt ist, liegen deine beendeten Partien auch auf dem Server.
code-discord = Für Discord: Gib dort /solitaire verbinden mit diesem Code ein.
code-expired = Dieser Code ist abgelaufen.
code-renew = Neuen Code anzeigen
code-used = Verbunden. Dein Name, deine Serie und deine beendeten Partien sind jetzt hier wie dort dieselben.

join-enter = Ich habe einen Code
join-field = Code oder Notfallschlüssel
join-where = Gib den Code ein, den dein anderes Gerät oder Discord zeigt, oder den Notfallschlüssel von deinem Zettel.
join-ask = Dieses Gerät mit dem verbinden, das den Code gezeigt hat?
join-ask-named = Dieser Code gehört { $name }. Bist du das? Dann verbinde dieses Gerät.
join-warning = Die Partien beider werden auf dem Server zusammengeführt. Das lässt sich nicht rückgängig machen. Fahre nur fort, wenn es dein eigener Code ist.
join-yes = Gerät verbinden
join-no = Jetzt nicht
join-done = Verbunden. Du bist auch auf diesem Gerät { $name }, mit derselben Serie und denselben beendeten Partien.

devices-title = Deine Geräte
devices-unnamed = Ein Gerät
devices-this = Dieses Gerät
devices-used = Zuletzt benutzt am { $day }
devices-remove = Entfernen
devices-remove-named = { $device } entfernen
devices-remove-title = Dieses Gerät entfernen?
devices-remove-text = { $device } behält die vorhandenen Partien, bekommt aber keine neuen und kann nicht mehr unter deinem Namen spielen. Mit einem Code kannst du es wieder verbinden.
device-removed = Dieses Gerät ist mit keinem Profil mehr verbunden. Die Partien darauf bleiben erhalten.

backup-title = Falls du dieses Gerät verlierst
backup-off = Bis auf die Tagesspiele liegen deine Partien nur auf diesem Gerät.
backup-on = Deine beendeten Partien sind auf dem Server gesichert.
backup-behind = Einige Partien sind noch nicht auf dem Server. Sie werden von selbst gesendet.
backup-start = Meine Partien sichern
key-none = Ein Notfallschlüssel auf Papier bringt Namen, Serie und Partien auf ein neues Gerät. Er braucht die Sicherung und schaltet sie ein.
key-made = Du hast einen Notfallschlüssel.
key-make = Notfallschlüssel erstellen
key-replace = Neuen Schlüssel erstellen
key-replace-title = Notfallschlüssel ersetzen?
key-replace-text = Der Schlüssel, den du früher notiert hast, gilt dann nicht mehr.
key-replace-yes = Ersetzen
key-title = Dein Notfallschlüssel
key-write = Schreibe diesen Schlüssel auf Papier und bewahre ihn sicher auf. Er wird nur jetzt gezeigt.
key-use = Öffne auf einem neuen Gerät { $site }, wähle „Menü“, „Auf anderem Gerät spielen“ und „Ich habe einen Code“ und gib den Schlüssel ein. Wer ihn hat, kann unter deinem Namen spielen.
key-written = Ich habe ihn notiert

discord-title = Discord
discord-how = Um in Discord dasselbe Profil zu haben, gib dort /solitaire verbinden ein. Du bekommst einen Code für hier oder nennst dort einen, den du hier anzeigst.
discord-linked = In Discord mit { $name } verbunden.
discord-show-name = Discord-Namen in Ranglisten zeigen
discord-show-name-note = Sonst sehen ihn nur deine Discord-Server.
discord-unlink = Discord trennen
discord-unlink-title = Discord trennen?
discord-unlink-text = Deine Serie und deine Partien bleiben bei diesem Gerät. In Discord fängst du neu an.
discord-unlink-yes = Trennen

name-field = Dein Name
name-rename = Ändern
name-saved = Du heißt jetzt { $name }.

erase = Meine Daten überall löschen
erase-title = Alles löschen?
erase-text-all = Name, Serie, Tagesspiele, Rätsel-Spielstärke und alle beendeten Partien werden vom Server und von all deinen Geräten gelöscht. Das lässt sich nicht rückgängig machen.
erase-text-dailies = Name, Serie und Tagesspiele werden vom Server und von diesem Gerät gelöscht. Deine anderen Partien bleiben hier. Das lässt sich nicht rückgängig machen.
erase-yes = Endgültig löschen
erase-no = Behalten
player-erased = Dein Name, deine Serie und deine Partien auf dem Server sind gelöscht, auch hier.
erase-history-failed = Die beendeten Partien auf diesem Gerät ließen sich nicht löschen, weil sein Speicher gesperrt ist.

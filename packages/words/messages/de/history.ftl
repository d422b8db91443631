title = Verlauf
won-with = Gewonnen, { $score }
lost-with = Verloren, { $score }
share = { SHARE($share) } von Par
daily = { $day } · Tagesspiel
unverified = { $day } · Tagesspiel, aus einer Datei
helped = { $day } · mit Hilfe
practice = { $day } · Übung
review = Analyse
more = Mehr zeigen

export = Exportieren
import = Importieren
checking = Die Datei wird geprüft …
added =
    { $added ->
        [one] 1 Partie hinzugefügt.
       *[other] { $added } Partien hinzugefügt.
    }
added-some =
    { $known ->
        [one] { added } 1 Partie hattest du schon.
       *[other] { added } { $known } Partien hattest du schon.
    }
refused = { $cause } Nichts wurde geändert.
unreadable = Diese Datei ließ sich nicht lesen.
too-big = Diese Datei ist größer als die erlaubten { $megabytes } MB.
not-json = Das ist kein Longrun-Export, oder er ist abgeschnitten: Das JSON ist unvollständig.
not-an-export = Das ist kein Longrun-Export.
newer-file = Diese Datei stammt von einem neueren Longrun. Aktualisiere und importiere sie dann.
no-games = Diese Datei enthält keine Liste von Partien.
damaged-game = Partie { $number } der Datei ist beschädigt. { $cause }
bad-entry = Der Eintrag ist keine Partie.
bad-field = Ihr Feld „{ $field }“ fehlt oder ist falsch.
unfinished = Sie ist nicht beendet.
impossible = Ihr Ergebnis ist nach den Regeln unmöglich.

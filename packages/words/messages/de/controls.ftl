close = Schließen
cancel = Abbrechen
copied = Kopiert
copy-by-hand = Zum Teilen kopieren

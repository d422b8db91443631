layout = Legebild
layout-usual = Das übliche
layout-own = Dein eigenes
covered = Blockierte Karten
face-up = Offen
face-down = Verdeckt
kings = Könige
kings-wrap = Ums Eck
kings-stop = Stopp
kings-dead = Sperre
kings-wrap-note = König und Ass passen aufeinander
kings-stop-note = König und Ass passen nicht aufeinander
kings-dead-note = Auf einen König passt keine Karte
scoring = Wertung
scoring-peaks = Gipfel
scoring-golf = Golf
scoring-golf-peaks = Golf-Gipfel
scoring-strokes = Schläge
scoring-hogue = Hogue
scoring-arcade = Arcade
scoring-peaks-note = Lange Folgen lohnen sich; jeder Sieg schlägt jede Niederlage
scoring-golf-note = Boni für den Sieg; Joker und Rücknahmen kosten
scoring-golf-peaks-note = Wie Golf, aber Folgen zählen doppelt
scoring-strokes-note = Jede übrige Karte ist ein Schlag; je weniger, desto besser
scoring-hogue-note = Die des Erfinders: Gipfel bringen Punkte, Ziehen kostet
scoring-arcade-note = Viele Punkte für lange Folgen und Gipfel

changed-hole = Legebild { $hole }
changed-layout = eigenes Legebild aus { $count } Karten
changed-face-up = offen
changed-face-down = verdeckt
changed-kings =
    { $kings ->
        [wrap] Könige ums Eck
        [stop] Könige stoppen
       *[dead] Könige sperren
    }
changed-scoring = Wertung { $scoring }
changes = Hausregeln: { $changes }
game-and-changes = { $variant } ({ $changes })

more-options = Weitere Optionen
reset = Zurücksetzen
reset-label = Hausregeln zurücksetzen

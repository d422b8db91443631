layout = Schema
layout-usual = Il solito
layout-own = Il tuo
covered = Carte coperte
face-up = A faccia in su
face-down = A faccia in giù
kings = Re
kings-wrap = Ponte
kings-stop = Stop
kings-dead = Blocco
kings-wrap-note = Re e asso si collegano
kings-stop-note = Re e asso non si collegano
kings-dead-note = Nessuna carta va su un re
scoring = Punteggio
scoring-peaks = Vette
scoring-golf = Golf
scoring-golf-peaks = Golf a vette
scoring-strokes = Colpi
scoring-hogue = Hogue
scoring-arcade = Arcade
scoring-peaks-note = Le scale lunghe rendono, e vincere batte sempre perdere
scoring-golf-note = Bonus se vinci; jolly e annullamenti costano
scoring-golf-peaks-note = Come Golf, ma le scale valgono il doppio
scoring-strokes-note = Ogni carta rimasta è un colpo; meno sono, meglio è
scoring-hogue-note = Quello dell’inventore: le vette rendono, pescare costa
scoring-arcade-note = Tanti punti per le scale lunghe e per le vette

changed-hole = schema { $hole }
changed-layout = schema personale di { $count } carte
changed-face-up = a faccia in su
changed-face-down = a faccia in giù
changed-kings =
    { $kings ->
        [wrap] re con ponte
        [stop] re con stop
       *[dead] re con blocco
    }
changed-scoring = punteggio { $scoring }
changes = Regole della casa: { $changes }
game-and-changes = { $variant } ({ $changes })

more-options = Altre opzioni
reset = Ripristina
reset-label = Ripristina le regole della casa

layout = Diseño
layout-usual = El habitual
layout-own = El tuyo
covered = Cartas cubiertas
face-up = Boca arriba
face-down = Boca abajo
kings = Reyes
kings-wrap = Enlace
kings-stop = Tope
kings-dead = Bloqueo
kings-wrap-note = El rey y el as se enlazan
kings-stop-note = El rey y el as no se enlazan
kings-dead-note = Ninguna carta va sobre un rey
scoring = Puntuación
scoring-peaks = Picos
scoring-golf = Golf
scoring-golf-peaks = Golf con picos
scoring-strokes = Golpes
scoring-hogue = Hogue
scoring-arcade = Arcade
scoring-peaks-note = Premia las series largas, y ganar siempre supera a perder
scoring-golf-note = Premios por ganar; los comodines y deshacer restan
scoring-golf-peaks-note = Como Golf, pero las series valen el doble
scoring-strokes-note = Cada carta que queda es un golpe; cuantos menos, mejor
scoring-hogue-note = La del inventor: los picos suman y robar resta
scoring-arcade-note = Muchos puntos por series largas y por picos

changed-hole = diseño { $hole }
changed-layout = diseño propio de { $count } cartas
changed-face-up = boca arriba
changed-face-down = boca abajo
changed-kings =
    { $kings ->
        [wrap] reyes con enlace
        [stop] reyes con tope
       *[dead] reyes con bloqueo
    }
changed-scoring = puntuación { $scoring }
changes = Reglas de la casa: { $changes }
game-and-changes = { $variant } ({ $changes })

more-options = Más opciones
reset = Restablecer
reset-label = Restablecer las reglas de la casa

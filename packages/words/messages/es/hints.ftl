card-wins = Juega { $card }: gana la partida.
card-leads-to-win = Juega { $card }: desde ahí puedes ganar.
card-leads-to-win-with-joker = Juega { $card }: con un comodín más adelante, puedes ganar.
card-starts-long-run = Juega { $card }: pueden seguir { $count } cartas más.
card-starts-run = Juega { $card }: puedes seguir con { $cards }.
card-clears-peak = Juega { $card }: despeja un pico.
card-clears-column = Juega { $card }: despeja una columna.
card-uncovers = Juega { $card }: libera { $cards }.
card-turns-up =
    { $count ->
        [1] Juega { $card }: descubre una carta.
       *[2] Juega { $card }: descubre dos cartas.
    }
card-only = Juega { $card }: es la única carta que encaja.
card-scores = Juega { $card }: mejora tu puntuación.
card-promising = Juega { $card }: de las cartas que encajan, es la que más promete.
draw-leads-to-win = Roba: desde ahí puedes ganar.
draw-leads-to-win-with-joker = Roba: con un comodín más adelante, puedes ganar.
draw-keeps =
    { $count ->
        [one] Roba: { $cards } puede valer más después, así que deja esa carta por ahora.
       *[other] Roba: { $cards } pueden valer más después, así que deja esas cartas por ahora.
    }
draw-keeps-many = Roba: las cartas que encajan pueden valer más después, así que déjalas por ahora.
draw-nothing-fits = Roba: ninguna carta encaja.
draw-odds = Roba: ninguna carta encaja. Podrías seguir con { $useful } de las { $unseen } cartas sin ver.
draw-sure = Roba: ninguna carta encaja. Podrías seguir con cualquiera de las { $unseen } cartas sin ver.
joker-leads-to-win = Juega un comodín: desde ahí puedes ganar.
joker-leads-to-win-with-joker = Juega un comodín: con otro más adelante, puedes ganar.
joker-scores = Juega un comodín: no se puede ganar, pero mejora tu puntuación.
joker-only = Juega un comodín: ninguna carta encaja y el mazo está vacío.
joker-promising = Juega un comodín: parece tu mejor opción de ganar.
joker-pays = Juega un comodín: parece lo mejor para tu puntuación.

stop-before-draw = Termina aquí: es probable que robar cueste más puntos de los que da.
stop-before-joker = Termina aquí: es poco probable que un comodín mejore tu resultado.
stop-without-move = Desde aquí, ninguna jugada ayudaría.

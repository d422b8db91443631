card-wins = Gioca { $card }: vince la partita.
card-leads-to-win = Gioca { $card }: da lì puoi vincere.
card-leads-to-win-with-joker = Gioca { $card }: con un jolly più avanti, puoi vincere.
card-starts-long-run = Gioca { $card }: possono seguire altre { $count } carte.
card-starts-run = Gioca { $card }: puoi continuare con { $cards }.
card-clears-peak = Gioca { $card }: completa una vetta.
card-clears-column = Gioca { $card }: svuota una colonna.
card-uncovers = Gioca { $card }: libera { $cards }.
card-turns-up =
    { $count ->
        [1] Gioca { $card }: scopre una carta.
       *[2] Gioca { $card }: scopre due carte.
    }
card-only = Gioca { $card }: è l’unica carta giocabile.
card-scores = Gioca { $card }: migliora il tuo punteggio.
card-promising = Gioca { $card }: tra le carte giocabili è la più promettente.
draw-leads-to-win = Pesca: da lì puoi vincere.
draw-leads-to-win-with-joker = Pesca: con un jolly più avanti, puoi vincere.
draw-keeps =
    { $count ->
        [one] Pesca: { $cards } può valere di più dopo, quindi per ora lascia lì quella carta.
       *[other] Pesca: { $cards } possono valere di più dopo, quindi per ora lascia lì quelle carte.
    }
draw-keeps-many = Pesca: le carte giocabili possono valere di più dopo, quindi per ora lasciale lì.
draw-nothing-fits = Pesca: nessuna carta è giocabile.
draw-odds = Pesca: nessuna carta è giocabile. Potresti continuare con { $useful } delle { $unseen } carte non viste.
draw-sure = Pesca: nessuna carta è giocabile. Potresti continuare con ognuna delle { $unseen } carte non viste.
joker-leads-to-win = Gioca un jolly: da lì puoi vincere.
joker-leads-to-win-with-joker = Gioca un jolly: con un altro più avanti, puoi vincere.
joker-scores = Gioca un jolly: non si può vincere, ma migliora il tuo punteggio.
joker-only = Gioca un jolly: nessuna carta è giocabile e il mazzo è vuoto.
joker-promising = Gioca un jolly: sembra la tua migliore occasione di vincere.
joker-pays = Gioca un jolly: sembra la mossa migliore per il punteggio.

stop-before-draw = Fermati qui: pescare probabilmente costa più punti di quanti ne dà.
stop-before-joker = Fermati qui: difficilmente un jolly migliorerà il tuo risultato.
stop-without-move = Da qui nessuna mossa sarebbe utile.

intro = Tutte le carte sono in vista, anche il mazzo. Una sola prima mossa vince, e non è quella che apre la scala più lunga.
rated = Prossimo enigma
rated-is = Scelto per il tuo livello
daily-is =
    { $result ->
        [solved] Risolto oggi. Domani ne arriva un altro
        [missed] Tentato oggi. Domani ne arriva un altro
       *[untried] Oggi è lo stesso per tutti
    }
streak = Serie
streak-is =
    { $length ->
        [0] Sempre più difficile, fino al primo errore
       *[other] Continua la tua serie di { $length }
    }
solved-count = Risolti subito
solved-of = { $solved } su { $tried }
best-streak = Serie migliore
first-try-counts =
    { $settled ->
        [true] Per il tuo livello conta solo il primo tentativo a ogni enigma.
       *[false] Conta solo il primo tentativo a ogni enigma. Il tuo livello cambia in fretta all’inizio, poi si assesta.
    }
estimate-means = La difficoltà di un enigma è una stima: viene dai modi di giocarlo, non dai risultati dei giocatori.
share = Condividi questo enigma

finding = Cerco un enigma…
in-a-row = Di fila
streak-over = Serie finita a
waste = Scarti
next-draw = Pesca
later-draws = Poi
draw-card = Pesca: { $card }
later-cards = Poi, nel mazzo: { $cards }
drawn-in-order = Il mazzo si pesca in ordine, da sinistra.
why = Mostra perché
replay = Rigioca
next = Avanti
new-streak = Nuova serie

reveal-title = Mostrare la soluzione?
reveal-rated = Questo enigma conterà come errore per il tuo livello.
reveal-streak = Questo enigma conterà come errore per il tuo livello, e la tua serie finirà.
reveal-yes = Mostrala
reveal-no = Ci penso ancora

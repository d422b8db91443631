title = Vinci da qui
numbered = Enigma { DIGITS($number) }
daily = Enigma del giorno
rules =
    { $kings ->
        [wrap] { $game }: re e asso si collegano
       *[stop] { $game }: re e asso non si collegano
    }
estimate = Difficoltà stimata
rating = Il tuo livello

goal = Sgombra il tavolo. Una sola prima mossa vince.
right-so-far = Fin qui tutto bene. Puoi ancora vincere.
solved-first = Risolto al primo tentativo.
solved-later = Risolto. Conta solo il primo tentativo.
missed = Dopo { $move } non c’è modo di vincere.
stranded = Non si può più giocare { $card }.
best-leaves =
    { $count ->
        [one] Comunque vada, resta almeno una carta.
       *[other] Comunque vada, restano almeno { $count } carte.
    }
dead-end =
    { $count ->
        [one] Non c’è altro da giocare, e resta 1 carta.
       *[other] Non c’è altro da giocare, e restano { $count } carte.
    }
step-draw = pesca
way-to-win = Si vince così: { $line }.
way-begins = Per vincere si comincia così: { $line }.
stock-in-order =
    { $count ->
        [0] Nel mazzo non restano carte.
       *[other] Mazzo, dalla prossima carta: { $cards }.
    }

retry = Riprova
solution = Soluzione

command = L’enigma di oggi: tutte le carte in vista, e una sola mossa vince
best-way-on = L’immagine mostra la fine del seguito migliore: { $line }.
figure-estimate = Difficoltà circa **{ $difficulty }** (stima)
figure-rating = Il tuo livello **{ $rating }**
figure-change = { SIGNED($change) } con questo enigma
tried-before = Qui hai già fatto il tentativo che conta.
more-on-web = Altri enigmi

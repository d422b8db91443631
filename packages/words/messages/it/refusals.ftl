not-on-tableau = Quella carta non è in vista sul tavolo.
covered = { $card } ha ancora delle carte sopra.
does-not-fit = { $card } non va su { $waste }: gioca una carta di un valore più alta o più bassa.
no-wrap = { $card } non va su { $waste }: in { $variant }, re e asso non si collegano.
no-house-wrap = { $card } non va su { $waste }: con le tue regole della casa, re e asso non si collegano.
dead-king = { $card } non va su { $waste }: in questo gioco nessuna carta va su un re.
stock-empty = Il mazzo è vuoto.
no-joker = Non restano jolly da giocare.
joker-on-top = In cima c’è già un jolly: gioca una carta libera qualsiasi.
undo-off = In questa partita non si può annullare.
nothing-to-undo = Non c’è nulla da annullare.
game-over =
    { $status ->
        [won] Questa partita è finita: è stata vinta.
       *[lost] Questa partita è finita: è stata persa.
    }
move-limit = Una partita ha al massimo { DIGITS($limit) } mosse. Questa si può solo abbandonare.

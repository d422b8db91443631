par-pending = Calcolo il par…
par-failed = Non è stato possibile calcolare il par.
par-not-exact = Il miglior punteggio trovato per questa mano è { $score }.
par-is-a-win = Questa mano si può vincere. Il par, la vittoria migliore, è { $score }.
par = Il par, il massimo che questa mano consente, è { $score }.
not-counted = Le mani rigiocate e gli allenamenti non contano nelle statistiche.
helped = Partita con aiuti: conta, anche per la tua serie, ma non vale come record di punti, scala o tempo.
share = Condividi

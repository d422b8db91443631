title = Questo link non funziona
advice = Forse è stato troncato o modificato durante la copia.
back = Torna alla mia partita

too-long = Il link è più lungo di qualsiasi partita.
no-variant = Il link non dice di quale gioco si tratta.
no-deal = Il link ha delle mosse, ma non una mano su cui giocarle.
bad-date = La data del link deve essere un giorno reale, scritto come 2026-12-25.
bad-course = Nel link, «course» deve essere uno tra: garden, seaside, castle.
bad-round = Nel link, «round» deve essere un numero intero da 1 in su.
bad-jokers = Nel link, «jokers» deve essere uno tra: 0, 1, unlimited.
bad-facedown = Nel link, «facedown» deve essere uno tra: on, true, off, false.
bad-undo = Nel link, «undo» deve essere uno tra: on, true, off, false.

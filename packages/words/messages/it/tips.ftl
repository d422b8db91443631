title = Come giocare bene
lead = Se puoi giocare più carte, segui il primo di questi consigli che le distingue.
free-most = Gioca la carta che scopre più carte nascoste.
lowest-row =
    { $shape ->
        [columns] Prendi dalla colonna più lunga, così alla fine nessuna carta resta sepolta.
       *[peaks] Gioca dalla fila più in basso. Abbassa le vette tutte insieme, invece di correre su una sola.
    }
longest-run = Guarda avanti e gioca la carta che apre la scala più lunga.
few-neighbours = Conta gli scarti. Gioca la carta a cui restano meno carte su cui andare, perché l’occasione potrebbe non tornare.
measured = Ogni consiglio ha fatto vincere più partite, provato su decine di migliaia di mani.

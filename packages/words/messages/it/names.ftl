### Glossario. Si dà del «tu».
### tableau e table: tavolo · stock: mazzo · waste: scarti · draw: pescare, pescata · run: scala
### deal: mano · par: par · joker: jolly · hint: aiuto · undo: annullare · coach: maestro
### daily: partita del giorno · race: gara · match: incontro · course: percorso · hole: buca
### round: giro · stroke: colpo · puzzle: enigma · streak: serie · layout: schema
### challenge: sfida · review: analisi · move: mossa · rank: valore · winnable: risolvibile
### Semi: fiori, quadri, cuori, picche. Valori: asso, due… dieci, fante, donna, re.
### Niente articolo davanti a carte, date e numeri inseriti: cambierebbe («il re», «l’8», «la donna»).

rank =
    { $rank ->
        [1] asso
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
        [10] dieci
        [11] fante
        [12] donna
       *[13] re
    }
any-of-rank =
    { $rank ->
        [1] un asso
        [8] un 8
        [11] un fante
        [12] una donna
        [13] un re
       *[other] un { $rank }
    }
card =
    { $suit ->
        [C] { rank } di fiori
        [D] { rank } di quadri
        [H] { rank } di cuori
       *[S] { rank } di picche
    }

variant-tripeaks = Tri Peaks
variant-tripeaks-open = Tri Peaks scoperto
variant-golf = Golf
variant-golf-tripeaks = Golf Tri Peaks
variant-golf-relaxed = Golf rilassato
variant-golf-classic = Golf classico
variant-black-hole = Buco nero
variant-all-in-a-row = Tutte in fila
variant-golf-dead-king = Golf re morto
variant-elevator = Ascensore
game-with-house-rules = { $variant } con regole della casa

deal = Mano { DIGITS($deal) }
pasted-board = Tavolo incollato
jokers =
    { $jokers ->
        [0] Nessun jolly
        [1] Un jolly
       *[unlimited] Jolly illimitati
    }
options-with-undo = { jokers }, con annullamento
options-without-undo = { jokers }, senza annullamento
free = gratis

move-draw = una pescata
move-joker = un jolly
move-undo = un annullamento
move-resign = un abbandono

points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
strokes =
    { $strokes ->
        [one] { $strokes } colpo
       *[other] { $strokes } colpi
    }
over-par =
    { $strokes ->
        [0] in par
       *[other] { $strokes } sopra il par
    }

score-cards = Carte giocate
score-left = Carte rimaste
score-peaks = Vette raggiunte
score-draws = Pescate
score-groups =
    { $shape ->
        [peaks] Piramidi completate
        [drawn] Parti completate
       *[columns] Colonne svuotate
    }
score-win = Bonus vittoria
score-stock = Mazzo rimasto
score-jokers = Jolly
score-undos = Mosse annullate

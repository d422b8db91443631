title = Scegli un gioco
continue-waiting =
    { $count ->
        [one] Continua { $variant }, { $deal }, dopo 1 mossa
       *[other] Continua { $variant }, { $deal }, dopo { $count } mosse
    }
more-games = Altri giochi
source = Tipo di mano
source-winnable = Risolvibile
source-easy = Risolvibile, facile
source-medium = Risolvibile, media
source-hard = Risolvibile, difficile
source-any = Qualsiasi, risolvibile o no
source-number = Inserisci un numero
source-board = Incolla un tavolo
jokers = Jolly
jokers-0 = Nessuno
jokers-1 = Uno
jokers-unlimited = Illimitati
undo = Annullamento
undo-on = Sì
undo-off = No
number = Numero della mano
board = Testo del tavolo
board-peaks = Come lo esporta PySolFC, o solo le 52 carte: le file dall’alto, gli scarti, poi il mazzo.
board-drawn = Le 52 carte: le file dello schema dall’alto, gli scarti, poi il mazzo.
board-columns = Come lo esporta PySolFC.
deal = Gioca a { $variant }
deal-instead = Giocalo come { $variant }
continue = Continua { $variant }
in-hand =
    { $count ->
        [one] Hai già iniziato questa mano, con 1 mossa ({ $options }).
       *[other] Hai già iniziato questa mano, con { $count } mosse ({ $options }).
    }

board-empty = Il tavolo è vuoto.
board-not-text = Un tavolo si scrive come testo; invece è arrivato: { $given }.
board-too-long = Un tavolo occupa al massimo { DIGITS($limit) } byte di testo.
not-a-card = { $given }, alla riga { DIGITS($line) }, non è una carta. Scrivi un valore e un seme, come 7H o 10S.
not-a-rank = { $given }, alla riga { DIGITS($line) }, non è un valore. Scrivi solo valori, come 7 o Q, oppure indica il seme di ogni carta.
no-positions = Per una posizione a metà partita usa «Risolvi la mia partita» o /v1/advice dell’API.
unseen-card = La riga { DIGITS($line) } ha { $given } per una carta non vista. Servono tutte le carte, anche quelle nascoste. { no-positions }
gone-card = La riga { DIGITS($line) } ha { $given } per una carta già uscita. Servono tutte le carte, anche quelle giocate. { no-positions }
unseen-stock = La riga { DIGITS($line) } ha { $given } al posto delle carte del mazzo. Servono tutte le carte, anche quelle nascoste. { no-positions }
wrong-count = La riga { DIGITS($line) } dice { $count }, ma non è il numero delle carte che seguono.
card-twice-on-line = { $card } ({ $name }) compare due volte alla riga { DIGITS($line) }.
card-twice = { $card } ({ $name }) compare due volte, alle righe { DIGITS($first) } e { DIGITS($line) }.
fifth-of-rank = La riga { DIGITS($line) } ha una quinta carta dello stesso valore ({ $rank }), ma ne esistono solo quattro.
found-cards =
    { $found ->
        [one] { DIGITS($found) } carta
       *[other] { DIGITS($found) } carte
    }
deck-size = Questo tavolo ha { found-cards }, ma una mano ne ha 52: le file dall’alto, poi gli scarti, poi il mazzo.
fixed-waste = { $variant } comincia con «Foundations: { $card }».
pile-twice =
    { $pile ->
        [stock] La riga { DIGITS($line) } indica il mazzo una seconda volta.
       *[waste] La riga { DIGITS($line) } indica gli scarti una seconda volta.
    }
pile-missing =
    { $pile ->
        [stock] Manca il mazzo: aggiungi una riga che cominci con «Talon:».
       *[waste] Mancano gli scarti: aggiungi una riga che cominci con «Foundations:».
    }
own-layout = il tuo schema
line-count = { $variant } ha { lines-wanted }
own-line-count = Il tuo schema ha { lines-wanted }
lines-wanted =
    { $shape ->
        [rows] { $lines ->
            [one] { $lines } fila
           *[other] { $lines } file
        }
       *[columns] { $lines } colonne
    }, una per riga, ma questo tavolo ha { $found ->
        [one] { DIGITS($found) } riga di questo tipo
       *[other] { DIGITS($found) } righe di questo tipo
    }.
line-length =
    La riga { DIGITS($line) } ha { found-cards }, ma per { $variant } { $part ->
        [stock] il mazzo
        [waste] la pila degli scarti
        [rows] la fila { $place }
       *[columns] la colonna { $place }
    } { $wanted ->
        [0] non ne ha nessuna
       *[other] ne ha { $wanted }
    }.
across-or-down =
    Queste carte si potrebbero leggere per file o per colonne. { $stock ->
        [0] Per { $variant }, scrivi ognuna delle { $lines } colonne su una riga, con la carta libera per ultima.
       *[other] Per { $variant }, scrivi una riga «Talon:» con le { $stock } carte del mazzo, una riga «Foundations:» con la carta degli scarti, poi ognuna delle { $lines } colonne su una riga, con la carta libera per ultima.
    }

position-unseen = Per risolvere una posizione servono tutte le carte, e questa ha { found-cards } ancora da vedere. Chiedi un consiglio: lo danno «Risolvi la mia partita» e /v1/advice dell’API.
position-no-waste = La riga { DIGITS($line) } deve indicare la carta in cima agli scarti.
position-gone-under = La carta { $place } della riga { DIGITS($line) } non può essere uscita: un’altra la copre ancora.
position-exposed-unseen = La carta { $place } della riga { DIGITS($line) } non può essere nascosta: niente la copre, quindi è a faccia in su.
position-short-line = La riga { DIGITS($line) } ha { found-cards } su { $wanted }. Scrivi -- per ogni carta già uscita e ?? per ogni carta non vista.
position-long-stock = La riga { DIGITS($line) } mette { found-cards } nel mazzo, che però ne contiene al massimo { $wanted }.
position-long-waste = La riga { DIGITS($line) } mette { found-cards } negli scarti, ma il massimo che può aver lasciato tavolo e mazzo è { $wanted }.
position-too-few = Questa posizione ha { found-cards }, ma servono le { $wanted } delle file dall’alto, poi gli scarti, poi il mazzo o il numero delle sue carte. Scrivi -- per ogni carta già uscita.

other-variant = Questo tavolo va bene per { $fits }, non per { $variant }. { $cause }
with-missing =
    { $more ->
        [0] { $cause } Carte mancanti: { $named }.
       *[other] { $cause } Carte mancanti: { $named } e { $more } ancora.
    }

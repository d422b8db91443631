leave = Esci; le tue carte restano
intro = Non trovi la strada in un altro programma, o con le carte vere? Inserisci le carte e Longrun la trova.
game = Gioco
go-on = Torna alle mie carte
enter-all = Conosco tutte le carte
enter-all-is = Ricevi il verdetto e ogni mossa
enter-seen = Vedo solo le carte scoperte
enter-seen-is = Ricevi consigli, una mossa alla volta
paste = Incolla un tavolo o una posizione
paste-is = Se hai le carte come testo
clear = Cancella
clear-title = Cancellare queste carte?
clear-text = Le carte inserite e le mosse successive andranno perse per sempre.

paste-label = Le carte come testo
paste-help = I semi sono facoltativi. Scrivi -- per una carta già uscita e ?? per una non vista. Per il mazzo basta il numero delle carte.
paste-use = Usa queste carte
paste-use-as = Leggilo come { $variant }
pasted-under-way =
    { $count ->
        [one] È una partita in corso, con 1 carta nel mazzo.
       *[other] È una partita in corso, con { $count } carte nel mazzo.
    }

picture = Le tue carte
waste = Scarti
stock-size = Carte nel mazzo
stock-count = Mazzo: { $count }
place-waste = carta in cima agli scarti
place-stock = carta { $number } del mazzo
place-in-column = colonna { $place }, carta { $row }
cell =
    { $state ->
        [blank] { $place }: da inserire
        [unseen] { $place }: non vista
        [gone] { $place }: uscita
       *[known] { $place }: { $rank }
    }

pad = Valori delle carte
unseen = Non vista
gone = Uscita
take-back = Annulla
solve = Risolvi
advise = Consigliami
tap-rank = Tocca il valore della { $place }.
counted = Inserite: { $count } su { $total }. Tocca una carta per cambiarla.
last-card = L’ultima carta può essere solo { $card }.
all-in = Le carte ci sono tutte.
seen-in =
    Nel mazzo { $count ->
        [one] resta 1 carta
       *[other] restano { $count } carte
    }? Allora chiedi un consiglio.
tap-to-change = Tocca una carta per cambiarla.
fifth = È la quinta carta di questo valore ({ $rank }), ma ne esistono solo quattro.
fifth-help = Tocca la carta in rosso che è sbagliata, oppure annulla.
fifth-seen = Una quinta carta di questo valore ({ $rank })? Allora una di quelle segnate in rosso è sbagliata: correggila.
must-be-seen = Questa carta è a faccia in su, quindi tocca il suo valore.
nothing-to-take-back = Nulla da annullare. Tocca una carta per cambiarla.

edit = Modifica carte
restart = Da capo
restart-title = Tornare all’inizio?
restart-text = Le tue mosse vengono dimenticate. Le carte che hai visto restano note, per riprovare la stessa mano.
at-start = Hai cominciato da qui.
working = Studio questa posizione…
which-turned = Che carta è comparsa nella { $place }?
which-drawn = Che cosa hai pescato?
tap-its-rank = Tocca il suo valore.
do-play = Gioca questa carta: { $rank } ({ $place }).
do-draw = Pesca dal mazzo.
do-draw-known = Pesca. Dovrebbe uscire { $card }.
did-play = Ho giocato: { $rank }
did-draw = Ho pescato una carta
instead = Oppure indica che cosa hai fatto
instead-play = Oppure { $rank }: { $chance }
instead-draw = Oppure pesca: { $chance }
chance = { SHARE($chance) }
chance-tiny = meno dell’1%
chance-of-win = Probabilità di vincere: { $chance }.
only-move = Non ci sono altre mosse.
cannot-play = Ora quella carta non si può giocare.
goal = Obiettivo
goal-win = Vittoria più breve
next = Prossima mossa
best =
    { $outcome ->
        [won] Al meglio vinci con { $score }.
       *[lost] Al meglio fai { $score }, senza vincere.
    }
best-found =
    { $outcome ->
        [won] Il meglio trovato è vincere con { $score }.
       *[lost] Il meglio trovato è fare { $score }, senza vincere.
    }
shortest =
    { $count ->
        [one] Si può vincere in 1 mossa.
       *[other] Si può vincere in { $count } mosse, non di meno.
    }
some-win = Si può vincere in { $count } mosse, forse meno.
unwinnable = Questa partita non si può vincere.
unwinnable-here = Da qui non si può vincere.
unwinnable-help = Controlla le carte, o guarda il miglior punteggio.
undecided = La ricerca si è fermata prima di trovare una vittoria.
see-best = Vedi il miglior punteggio
cleared = Così il tavolo è sgombro. Hai vinto!
stop = Fermati qui: nessuna mossa rende di più.
stuck = Non restano mosse.
all-moves = Tutte le mosse
points-from-here = I punti contano dalla posizione che hai inserito.

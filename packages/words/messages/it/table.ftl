finish-title = Concludere questa partita?
finish-warning =
    { $count ->
        [one] Sul tavolo c’è ancora 1 carta. La partita conta come sconfitta, e il punteggio resta.
       *[other] Sul tavolo ci sono ancora { $count } carte. La partita conta come sconfitta, e il punteggio resta.
    }
finish-yes = Concludi
finish-no = Continua

page-title = { $game } · Longrun
site-name = Longrun
door-friends = Amici
door-dailies = Oggi
door-rules = Regole
door-menu = Menu
house-subtitle = Regole della casa · { $subtitle }
dismiss = Chiudi
score = Punti
strokes = Colpi
run = Scala
next-card = Prossima
time = Tempo
waiting = Invio…

new = Nuova
hint = Aiuto
joker = Jolly
joker-used = usato
undo = Annulla
redo = Ripeti
finish = Concludi con questi punti

play-ranks = Gioca { $ranks }
play-any = Gioca una carta libera qualsiasi
draw-now = Niente da giocare. Tocca il mazzo e pesca.
stuck = Nessuna carta da giocare o pescare.
stuck-with-joker = Niente da giocare. Con un jolly prosegui.
stuck-with-undo = Niente da giocare. Annulla o arrenditi.
won = Hai vinto.
lost = Partita finita.

face-down = Quella carta è a faccia in giù. Si scopre quando giochi quelle che ha sopra.
tapped-waste = Quelli sono gli scarti. Giocaci sopra una carta libera.
dropped-elsewhere = Per giocare una carta, lasciala sugli scarti o toccala soltanto.
no-such-rank = Nessuna carta libera è { $rank }.
nothing-to-redo = Non c’è nulla da ripetere.
seeking-hint = Cerco una buona mossa…
no-hint-when-over = La partita è finita, quindi non ci sono mosse da suggerire.

tableau =
    { $count ->
        [one] Tavolo, 1 carta
       *[other] Tavolo, { $count } carte
    }
stock =
    { $count ->
        [one] Pesca: 1 carta nel mazzo
       *[other] Pesca: { $count } carte nel mazzo
    }
waste = Scarti: { $card }
waste-counts = Mostra quante carte di ogni valore hai visto
waste-empty = nessuna carta
waste-joker = jolly
place =
    { $shape ->
        [columns] colonna { $place }
       *[peaks] fila { $row }, posto { $place }
    }
slot =
    { $state ->
        [face-down] carta a faccia in giù, { place }
        [covered] { $card }, carta coperta, { place }
        [playable] { $card }, giocabile, { place }
       *[exposed] { $card }, { place }
    }

said-played = Hai giocato { $card }, scala di { $run }.
said-turned = Hai scoperto { $card }.
said-drew = Hai pescato { $card }. Nel mazzo: { $stock }.
said-joker = Hai giocato un jolly.
said-undone =
    { $move ->
        [draw] Hai annullato la pescata.
        [joker] Hai ripreso il jolly.
       *[card] Hai ripreso { $card }.
    }
said-went-back =
    { $count ->
        [one] Indietro di 1 mossa.
       *[other] Indietro di { $count } mosse.
    }
said-moves =
    { $count ->
        [one] È stata fatta 1 mossa.
       *[other] Sono state fatte { $count } mosse.
    }
said-cleared =
    { $shape ->
        [peaks] Piramide { $number } completata.
        [drawn] Parte { $number } completata.
       *[columns] Colonna { $number } svuotata.
    }
said-position =
    { $count ->
        [one] 1 carta sul tavolo, { $stock } nel mazzo.
       *[other] { $count } carte sul tavolo, { $stock } nel mazzo.
    }
said-waste = { waste }.
said-score = Punti: { $score }.
said-strokes = Colpi: { $strokes }.
said-playable = Puoi giocare: { $cards }.
said-none-fits = Nessuna carta è giocabile.

tutorial-step = Guida { $step } di { $steps }.
tutorial-play = Tocca una carta segnata: vale uno in più o in meno di { $card }.
tutorial-play-any = Tocca una carta segnata qualsiasi per iniziare la scala.
tutorial-draw = Nessuna vale uno in più o in meno di { $card }. Tocca il mazzo coperto.
tutorial-go-on = Continua finché puoi, con qualsiasi seme. Quando non puoi più, tocca il mazzo.
tutorial-no-stock = Continua, con qualsiasi seme. Non c’è mazzo, quindi guarda avanti.
tutorial-goal = In una scala ogni carta vale più della precedente. Sgombra il tavolo e vinci.
tutorial-goal-strokes = Ogni carta rimasta sul tavolo è un colpo. Sgombra il tavolo e vinci.
tutorial-skip = Salta
tutorial-done = Ho capito

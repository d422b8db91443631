title = Come si gioca a { $game }

playing = Il gioco
goal = Per vincere, togli tutte le { $count } carte.
play-a-card = Una carta è libera se niente la copre. Giocane una di un valore più alta o più bassa di quella in cima agli scarti, la pila a faccia in su. Il seme non conta.
kings-wrap = Un re va su un asso, e un asso su un re.
kings-stop = Un re non va su un asso, né un asso su un re. Una donna può andare su un re.
kings-dead = Nessuna carta va su un re, quindi un re chiude la tua scala. Un re non va su un asso.
face-down = Una carta a faccia in giù si scopre appena è libera.
empty-waste = All’inizio gli scarti sono vuoti e accettano qualsiasi carta libera.
stock = Pesca dal mazzo per girare una nuova carta. Così la scala finisce. Le carte sono { $count }, e si scorrono una volta sola.
no-stock = Non c’è mazzo: tutta la partita è un’unica scala.
joker = Un jolly, se la tua partita ne ha, chiude la scala, e dopo va bene qualsiasi carta libera.
example-run = Su un 7, la scala 8, 9, 8 sale e scende.
example-waste = scarti

points = Punti
show-points = Mostra i punti
points-run = Carte di una scala
points-run-figures = { $run }…
points-left = Ogni carta rimasta sul tavolo
points-peaks = La cima della prima, seconda e terza vetta
points-group =
    { $shape ->
        [peaks] Ogni piramide completata
        [drawn] Ogni parte completata
       *[columns] Ogni colonna svuotata
    }
points-win = Vittoria
points-stock = Ogni carta rimasta nel mazzo, se vinci
points-draw = Una pescata dal mazzo
points-joker = Un jolly
points-undo = Un annullamento
points-repeated-undo = Un annullamento subito dopo un altro
fewest-strokes = Meno colpi fai, meglio è.
par = Il par è il miglior risultato che la mano consente, conoscendo tutte le carte.
win-outranks = Ogni vittoria vale più di ogni sconfitta, qualunque sia il punteggio.

other-game = Regole di un altro gioco

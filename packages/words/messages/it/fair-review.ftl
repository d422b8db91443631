verdict-won-cleanly = Hai vinto, senza sprecare quasi nulla.
verdict-won-despite-slips = Hai vinto, e le carte ti hanno perdonato qualche svista.
verdict-won-with-joker = Hai vinto con l’aiuto di un jolly.
verdict-lost-by-cards = Questa l’hanno persa le carte, non tu.
verdict-lost-by-both = Le carte erano difficili, ma con mosse migliori c’era speranza.
verdict-lost-by-play = Questa è sfuggita: le tue mosse sono costate più delle carte.
verdict-stopped-early = Hai smesso quando potevi ancora vincere.
verdict-unfinished = Questa partita non è stata giocata fino in fondo.

accuracy = Precisione
with-accuracy = { $verdict } Precisione: { SHARE($accuracy) }.
accuracy-means = La fortuna è l’effetto delle nuove carte sulla tua probabilità di vincere; il costo è quanto ne hanno ceduto le tue mosse. La precisione è quanto hai conservato della probabilità in gioco nelle tue scelte, in base alle carte che potevi vedere. Seguendo gli aiuti si ottiene il 100%.

moments = Da rivedere
no-moments = Nessuna tua mossa è costata molto.
moment-move = Mossa { $number }
moment-yours = La tua: { $move }
moment-better = Meglio: { $move }
moment-chances = { $better } era meglio: { SHARE($betterChance) } di probabilità, contro { SHARE($chance) } con { $move }.
moment-chance = { SHARE($chance) } di vincere
moment-open = Guarda
starts-run = Dopo { $better } si può continuare con { $cards }.
longer-run =
    { $against ->
        [0] { $better } apre una scala di { $count } carte.
       *[other] { $better } apre una scala di { $count } carte, mentre { $move } si ferma a { $against }.
    }
turns-up-more =
    { $against ->
        [0] { $better } scopre { $count ->
            [one] una carta
           *[other] { $count } carte
        }, mentre { $move } non ne scopre nessuna.
       *[other] { $better } scopre { $count } carte, mentre { $move } solo { $against }.
    }
frees = { $better } libera { $cards }.
covers-more =
    { $against ->
        [0] { $better } blocca altre carte, mentre { $move } non ne blocca nessuna.
       *[other] { $better } blocca { $count } carte, mentre { $move } solo { $against }.
    }
keeps-link =
    { $count ->
        [one] Conveniva tenere { $move }: più avanti poteva seguire 1 carta del tavolo.
       *[other] Conveniva tenere { $move }: più avanti potevano seguire { $count } carte del tavolo.
    }
keeps-card =
    { $count ->
        [0] Conveniva tenere { $move } per un’altra scala.
        [one] { $move } poteva aspettare: va anche su 1 carta non ancora vista.
       *[other] { $move } poteva aspettare: va anche su { $count } carte non ancora viste.
    }
saves-draw = { $better } toglie una carta senza consumarne una del mazzo.

step-good = { $move } era una buona scelta.
step-close = { $move } valeva quasi quanto { $better }.
step-forced = { $move } era l’unica mossa.
step-tried = { $move } non conta, perché la mossa è stata annullata.
step-informed = { $move } non si valuta: annullando avevi già visto carte future.
step-joker = I jolly non si valutano.
step-undo = L’ultima mossa è stata annullata.
step-resign = Hai smesso qui.
step-unjudged = Questa partita è troppo lunga per valutare ogni mossa.
luck-good = La nuova carta ha portato fortuna e ha alzato la tua probabilità: { SHARE($chance) }.
luck-bad = La nuova carta ha portato sfortuna e ha ridotto la tua probabilità: { SHARE($chance) }.

chance =
    { $jokers ->
        [left] Probabilità di vincere senza jolly
       *[none] Probabilità di vincere
    }
chance-is = { $name }: { SHARE($chance) }
graph-described = All’inizio era { SHARE($first) }, al massimo { SHARE($highest) } e alla fine { SHARE($last) }.
key-luck = Fortuna
key-cost = Costo
graph-start = L’inizio
graph-end = La fine

progress = Mosse studiate
step-through = Passo passo
all-known = A carte scoperte
all-cards = Tutte le carte
summary = Riepilogo
stock-shown =
    { $count ->
        [0] Il mazzo è vuoto
       *[other] Da pescare:
    }
stock-described = Il mazzo, a partire dalla prossima carta

coach-result =
    { $outcome ->
        [won] Il maestro ha vinto questa mano con { $score }.
       *[lost] Il maestro ha perso questa mano con { $score }.
    }

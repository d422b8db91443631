play = Gioca
dealing = Do le carte…
clear = Svuota
start = Parti da…
share-layout = Condividi lo schema

begin = Tocca un punto per mettere una carta, e una carta per toglierla. Usa da { $fewest } a { $most } carte.
too-few =
    { $count ->
        [one] Finora 1 carta. Mettine ancora { $more } per giocare.
       *[other] Finora { $count } carte. Mettine ancora { $more } per giocare.
    }
count = { $count } carte su un massimo di { $most }; ne restano { $stock } per il mazzo.
count-but-small = { $count } carte su un massimo di { $most }. Disposte così, su un telefono saranno piccole.
not-yet = Prima metti almeno { $fewest } carte.
full = Il massimo è { $most } carte. Togline una per metterne un’altra.
no-room = Lì non c’è spazio per una carta intera.
cleared = La griglia è vuota. «Annulla» ti ridà le carte.
nothing-to-clear = La griglia è già vuota.
nothing-to-undo = Non ci sono modifiche da annullare.

grid = Il tuo schema
cell =
    { $state ->
        [card] Carta, fila { $row }, colonna { $column }
        [0] Vuoto, fila { $row }, colonna { $column }
        [1] Bordo di una carta, fila { $row }, colonna { $column }
       *[other] Tra due carte, fila { $row }, colonna { $column }
    }
placed = Carta messa nella fila { $row }, colonna { $column }.
removed = Carta tolta dalla fila { $row }, colonna { $column }.
moved = Carta spostata nella fila { $row }, colonna { $column }.

odds = Come va il gioco
winnable = Si può vincere
coach-wins = Il maestro vince
share = { $percent }%
range = ({ $least }–{ $most }%)
odds-later = I dati compaiono quando si può giocare.
trying = Mani provate: { $deals } su { $all }…
tried =
    { $undecided ->
        [0] Su { $deals } mani. Tra parentesi, l’intervallo probabile.
       *[other] Su { $deals } mani, di cui { $undecided } senza verdetto per la difficoltà.
    }
said-odds = Mani che si possono vincere: { $winnable }. Vinte dal maestro: { $coach }.

covering = Una carta è coperta da quelle della fila sotto che le si sovrappongono.
limits = La griglia è larga { $width } carte e alta { $rows } file. Su uno schermo stretto, falla scorrere di lato.
odds-mean = «Si può vincere» presuppone un gioco perfetto, conoscendo tutte le carte. Il maestro vede solo ciò che vedi tu.
keys = Tastiera: le frecce spostano di mezza carta, e Invio ne mette o toglie una. Sul bordo di una carta, Invio la fa scorrere lì. Ctrl+Z annulla.

start-title = Parti da uno schema
games = Giochi
in-hand = Sul tuo tavolo

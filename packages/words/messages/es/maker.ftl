play = Jugar
dealing = Repartiendo…
clear = Vaciar
start = Partir de…
share-layout = Compartir este diseño

begin = Toca un punto para poner una carta, y una carta para quitarla. Usa de { $fewest } a { $most } cartas.
too-few =
    { $count ->
        [one] Llevas 1 carta. Pon { $more } más para jugar.
       *[other] Llevas { $count } cartas. Pon { $more } más para jugar.
    }
count = { $count } cartas de un máximo de { $most }; quedan { $stock } para el mazo.
count-but-small = { $count } cartas de un máximo de { $most }. Así colocadas, se verán pequeñas en un teléfono.
not-yet = Pon primero al menos { $fewest } cartas.
full = El máximo es de { $most } cartas. Quita una para poner otra.
no-room = Ahí no cabe una carta entera.
cleared = La cuadrícula está vacía. «Deshacer» te devuelve las cartas.
nothing-to-clear = La cuadrícula ya está vacía.
nothing-to-undo = No hay cambios que deshacer.

grid = Tu diseño
cell =
    { $state ->
        [card] Carta, fila { $row }, columna { $column }
        [0] Vacío, fila { $row }, columna { $column }
        [1] Borde de una carta, fila { $row }, columna { $column }
       *[other] Entre dos cartas, fila { $row }, columna { $column }
    }
placed = Carta puesta en la fila { $row }, columna { $column }.
removed = Carta quitada de la fila { $row }, columna { $column }.
moved = Carta movida a la fila { $row }, columna { $column }.

odds = Qué tal se juega
winnable = Se puede ganar
coach-wins = Gana el maestro
share = { $percent } %
range = ({ $least }–{ $most } %)
odds-later = Aparecerá cuando se pueda jugar.
trying = Repartos probados: { $deals } de { $all }…
tried =
    { $undecided ->
        [0] Según { $deals } repartos. Entre paréntesis, el margen probable.
       *[other] Según { $deals } repartos; { $undecided } sin decidir por su dificultad.
    }
said-odds = Se puede ganar el { $winnable } de los repartos, y el maestro gana el { $coach }.

covering = A una carta la cubren las que se le superponen desde la fila de abajo.
limits = La cuadrícula tiene { $width } cartas de ancho y { $rows } filas de alto. En una pantalla estrecha, deslízala de lado.
odds-mean = «Se puede ganar» supone un juego perfecto, conociendo todas las cartas. El maestro solo ve lo que ves tú.
keys = Teclado: las flechas mueven media carta, y Enter pone o quita una. En el borde de una carta, Enter la desplaza hasta ahí. Ctrl+Z deshace.

start-title = Partir de un diseño
games = Juegos
in-hand = En tu mesa

board-empty = El tablero está vacío.
board-not-text = Un tablero debe ser texto; se recibió { $given }.
board-too-long = Un tablero tiene como máximo { DIGITS($limit) } bytes de texto.
not-a-card = { $given }, en la línea { DIGITS($line) }, no es una carta. Escribe un valor y un palo, como 7H o 10S.
not-a-rank = { $given }, en la línea { DIGITS($line) }, no es un valor. Escribe solo valores, como 7 o Q, o pon el palo a todas las cartas.
no-positions = Las posiciones de una partida empezada van en «Resolver mi partida» o en /v1/advice de la API.
unseen-card = La línea { DIGITS($line) } tiene { $given } por una carta sin ver. Hacen falta todas las cartas, también las ocultas. { no-positions }
gone-card = La línea { DIGITS($line) } tiene { $given } por una carta que ya salió. Hacen falta todas las cartas, también las jugadas. { no-positions }
unseen-stock = La línea { DIGITS($line) } tiene { $given } en lugar de las cartas del mazo. Hacen falta todas las cartas, también las ocultas. { no-positions }
wrong-count = La línea { DIGITS($line) } dice { $count }, pero ese no es el número de cartas que la siguen.
card-twice-on-line = { $card } ({ $name }) aparece dos veces en la línea { DIGITS($line) }.
card-twice = { $card } ({ $name }) aparece dos veces, en las líneas { DIGITS($first) } y { DIGITS($line) }.
fifth-of-rank = La línea { DIGITS($line) } tiene una quinta carta del mismo valor ({ $rank }), pero una baraja tiene cuatro.
found-cards =
    { $found ->
        [one] { DIGITS($found) } carta
       *[other] { DIGITS($found) } cartas
    }
deck-size = Este tablero tiene { found-cards }, pero un reparto tiene 52: las filas desde arriba, luego el descarte y luego el mazo.
fixed-waste = { $variant } empieza con «Foundations: { $card }».
pile-twice =
    { $pile ->
        [stock] La línea { DIGITS($line) } da el mazo por segunda vez.
       *[waste] La línea { DIGITS($line) } da el descarte por segunda vez.
    }
pile-missing =
    { $pile ->
        [stock] Falta el mazo: añade una línea que empiece por «Talon:».
       *[waste] Falta el descarte: añade una línea que empiece por «Foundations:».
    }
own-layout = tu diseño
line-count = { $variant } tiene { lines-wanted }
own-line-count = Tu diseño tiene { lines-wanted }
lines-wanted =
    { $shape ->
        [rows] { $lines ->
            [one] { $lines } fila
           *[other] { $lines } filas
        }
       *[columns] { $lines } columnas
    }, una por línea, pero este tablero tiene { $found ->
        [one] { DIGITS($found) } línea así
       *[other] { DIGITS($found) } líneas así
    }.
line-length =
    La línea { DIGITS($line) } tiene { found-cards }, pero { $part ->
        [stock] el mazo
        [waste] el descarte
        [rows] la fila { $place }
       *[columns] la columna { $place }
    } de { $variant } { $wanted ->
        [0] no tiene ninguna
       *[other] tiene { $wanted }
    }.
across-or-down =
    Estas cartas podrían leerse por filas o por columnas. { $stock ->
        [0] Para { $variant }, escribe cada una de las { $lines } columnas en su propia línea, con la carta libre al final.
       *[other] Para { $variant }, escribe una línea «Talon:» con las { $stock } cartas del mazo, una línea «Foundations:» con la carta del descarte y luego cada una de las { $lines } columnas en su propia línea, con la carta libre al final.
    }

position-unseen = Para resolver una posición hacen falta todas las cartas, y esta tiene { found-cards } sin ver. Pide un consejo: lo dan «Resolver mi partida» y /v1/advice de la API.
position-no-waste = La línea { DIGITS($line) } debe dar la carta superior del descarte.
position-gone-under = La carta { $place } de la línea { DIGITS($line) } no puede haber salido: otra la cubre todavía.
position-exposed-unseen = La carta { $place } de la línea { DIGITS($line) } no puede estar sin ver: nada la cubre, así que está boca arriba.
position-short-line = La línea { DIGITS($line) } tiene { found-cards } de { $wanted }. Escribe -- por cada carta que ya salió y ?? por cada una sin ver.
position-long-stock = La línea { DIGITS($line) } pone { found-cards } en el mazo, pero el máximo es { $wanted }.
position-long-waste = La línea { DIGITS($line) } pone { found-cards } en el descarte, pero el máximo que pudo salir de la mesa y del mazo es { $wanted }.
position-too-few = Esta posición tiene { found-cards }, pero necesita las { $wanted } de las filas desde arriba, luego el descarte y luego el mazo o su cantidad. Escribe -- por cada carta que ya salió.

other-variant = Este tablero es de { $fits }, no de { $variant }. { $cause }
with-missing =
    { $more ->
        [0] { $cause } Sin incluir: { $named }.
       *[other] { $cause } Sin incluir: { $named } y { $more } más.
    }

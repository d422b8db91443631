title = Elige un juego
continue-waiting =
    { $count ->
        [one] Seguir con { $variant }, { $deal }, tras 1 jugada
       *[other] Seguir con { $variant }, { $deal }, tras { $count } jugadas
    }
more-games = Más juegos
source = Tipo de reparto
source-winnable = Ganable
source-easy = Ganable, fácil
source-medium = Ganable, medio
source-hard = Ganable, difícil
source-any = Cualquiera, ganable o no
source-number = Escribir un número
source-board = Pegar un tablero
jokers = Comodines
jokers-0 = Ninguno
jokers-1 = Uno
jokers-unlimited = Sin límite
undo = Deshacer
undo-on = Sí
undo-off = No
number = Número de reparto
board = Texto del tablero
board-peaks = Como lo exporta PySolFC, o solo las 52 cartas: las filas desde arriba, el descarte y luego el mazo.
board-drawn = Las 52 cartas: las filas del diseño desde arriba, el descarte y luego el mazo.
board-columns = Como lo exporta PySolFC.
deal = Repartir { $variant }
deal-instead = Repartirlo como { $variant }
continue = Seguir con { $variant }
in-hand =
    { $count ->
        [one] Tienes este reparto empezado, con 1 jugada ({ $options }).
       *[other] Tienes este reparto empezado, con { $count } jugadas ({ $options }).
    }

not-on-tableau = Esa carta no está boca arriba en la mesa.
covered = { $card } aún tiene cartas encima.
does-not-fit = { $card } no encaja sobre { $waste }: juega una carta un valor más alta o más baja.
no-wrap = { $card } no encaja sobre { $waste }: en { $variant }, el rey y el as no se enlazan.
no-house-wrap = { $card } no encaja sobre { $waste }: con tus reglas de la casa, el rey y el as no se enlazan.
dead-king = { $card } no encaja sobre { $waste }: en este juego, ninguna carta va sobre un rey.
stock-empty = El mazo está vacío.
no-joker = No queda ningún comodín.
joker-on-top = Ya hay un comodín encima: juega cualquier carta libre.
undo-off = En esta partida no se puede deshacer.
nothing-to-undo = No hay nada que deshacer.
game-over =
    { $status ->
        [won] Esta partida ya terminó: se ganó.
       *[lost] Esta partida ya terminó: se perdió.
    }
move-limit = Una partida tiene como máximo { DIGITS($limit) } jugadas. Esta solo se puede abandonar.

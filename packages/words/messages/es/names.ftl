### Glosario. Se trata de «tú», con palabras que valen en España y en América.
### tableau y table: mesa · stock: mazo · waste: descarte · draw: robar · run: serie
### deal: reparto · par: par · joker: comodín · hint: pista · undo: deshacer · coach: maestro
### daily: (partida) diaria · race: carrera · match: encuentro · course: campo · hole: hoyo
### round: ronda · stroke: golpe · puzzle: acertijo · streak: racha · layout: diseño
### challenge: reto (entre amigos, desafío) · review: análisis · move: jugada · rank: valor
### Palos: tréboles, diamantes, corazones, picas. Valores: as, dos… diez, jota, reina, rey.
### El nombre de una carta puede ser masculino o femenino: no le pongas artículo ni adjetivo.

rank =
    { $rank ->
        [1] as
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] jota
        [12] reina
       *[13] rey
    }
any-of-rank =
    { $rank ->
        [1] un as
        [8] un 8
        [11] una jota
        [12] una reina
        [13] un rey
       *[other] un { $rank }
    }
card =
    { $suit ->
        [C] { rank } de tréboles
        [D] { rank } de diamantes
        [H] { rank } de corazones
       *[S] { rank } de picas
    }

variant-tripeaks = Tri Peaks
variant-tripeaks-open = Tri Peaks abierto
variant-golf = Golf
variant-golf-tripeaks = Golf Tri Peaks
variant-golf-relaxed = Golf relajado
variant-golf-classic = Golf clásico
variant-black-hole = Agujero negro
variant-all-in-a-row = Todas en fila
variant-golf-dead-king = Golf rey muerto
variant-elevator = Ascensor
game-with-house-rules = { $variant } con reglas de la casa

deal = Reparto { DIGITS($deal) }
pasted-board = Tablero pegado
jokers =
    { $jokers ->
        [0] Sin comodín
        [1] Un comodín
       *[unlimited] Comodines sin límite
    }
options-with-undo = { jokers }, con deshacer
options-without-undo = { jokers }, sin deshacer
free = gratis

move-draw = robar
move-joker = un comodín
move-undo = deshacer
move-resign = abandonar

points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
strokes =
    { $strokes ->
        [one] { $strokes } golpe
       *[other] { $strokes } golpes
    }
over-par =
    { $strokes ->
        [0] en el par
       *[other] { $strokes } sobre el par
    }

score-cards = Cartas jugadas
score-left = Cartas restantes
score-peaks = Picos alcanzados
score-draws = Robos
score-groups =
    { $shape ->
        [peaks] Pirámides despejadas
        [drawn] Partes despejadas
       *[columns] Columnas despejadas
    }
score-win = Premio por ganar
score-stock = Mazo restante
score-jokers = Comodines
score-undos = Jugadas deshechas

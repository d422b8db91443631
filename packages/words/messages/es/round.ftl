introduction = Nueve diseños, uno tras otro. Cada carta que dejas es un golpe, y gana quien da menos.
best = Tu récord: { $best }
play = Jugar una ronda
new = Nueva ronda
with-friends = Con amigos
continue = Seguir en el hoyo { $hole }
continue-course = Seguir: { $course }, hoyo { $hole }

subtitle = Hoyo { $hole } de { $holes } · { $remark }
practice = práctica
so-far = Llevas
scores = Tarjeta
stuck = Nada encaja y el mazo se acabó.
finish = Terminar este hoyo
finish-title = ¿Terminar este hoyo?
finish-text = Se anota en tu tarjeta con { $strokes }, y no podrás volver a él.
hole-cleared = Hoyo { $hole } despejado: { $strokes }.
hole-finished = Hoyo { $hole } terminado: { $strokes }.
next-hole = Siguiente hoyo
back-to-table = Volver a la mesa

scorecard = Tarjeta
everyone = Los golpes de todos
hole-number = Golpes en el hoyo { $hole }
column-hole = Hoyo
column-par = Par
column-coach = Maestro
column-you = Tú
column-player = Jugador
column-total = Total
at-most = ≤{ $strokes }
review-hole = Analizar el hoyo { $hole }, { $name }
legend = El par es lo mejor que permitían las cartas. El maestro juega limpio: solo ve lo que ves tú.
legend-minus = Despejar un hoyo resta un golpe por cada carta que queda en el mazo.
legend-ring = Un círculo indica que superaste al maestro o hiciste el par.
legend-review = Elige un hoyo terminado para analizarlo.
share = Compartir esta ronda
again = Jugarla otra vez
give-up = Abandonar
give-up-title = ¿Abandonar esta ronda?
give-up-text = Tu ronda en el campo { $course } termina en el hoyo { $hole }, y no podrás continuarla.
give-up-yes = Abandonar la ronda
given-up = Abandonaste esta ronda.
practice-note = Ya viste estas cartas, así que esta ronda es de práctica y no marca récord.
helped-note = Con una pista, esta ronda no marca récord.

strokes-unit =
    { $count ->
        [one] golpe
       *[other] golpes
    }
marks-pending = Calculando los golpes del maestro y el par…
beat-coach = Le ganaste al maestro por { $by }.
behind-coach =
    { $by ->
        [0] Empataste con el maestro.
       *[other] El maestro te ganó por { $by }.
    }
against-both = { $sentence } Quedaste { $par }.
best-alone = Es tu récord aquí, y la marca que superar.
best-stands = Tu récord aquí es { $best }.
best-equalled = Igualas tu récord aquí.
best-beaten = Nuevo récord aquí; el anterior era { $best }.
this-week = Ronda de esta semana

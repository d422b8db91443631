title = Retos
level =
    { $level ->
        [easy] Fácil
        [medium] Medio
       *[hard] Difícil
    }
heading =
    { $level ->
        [easy] Reto fácil
        [medium] Reto medio
       *[hard] Reto difícil
    }
numbered = Reto { DIGITS($number) }

goal-run = Haz una serie de { $length }
goal-runs = Haz { $count } series de { $length } o más
goal-stock =
    Gana con { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    } en el mazo
goal-first-peak =
    { $part ->
        [1] Despeja primero el pico izquierdo
        [2] Despeja primero el pico central
       *[3] Despeja primero el pico derecho
    }
goal-first-column =
    { $part ->
        [1] Despeja primero la columna izquierda
        [2] Despeja primero la segunda columna
        [3] Despeja primero la columna central
        [4] Despeja primero la cuarta columna
       *[5] Despeja primero la columna derecha
    }
goal-sprint = Juega { $cards } cartas sin robar más de { $draws }
goal-rank =
    { $rank ->
        [1] Juega los { $count } ases de la mesa
        [10] Juega los { $count } dieces de la mesa
        [11] Juega las { $count } jotas de la mesa
        [12] Juega las { $count } reinas de la mesa
        [13] Juega los { $count } reyes de la mesa
        [2] Juega los { $count } doses de la mesa
        [3] Juega los { $count } treses de la mesa
        [4] Juega los { $count } cuatros de la mesa
        [5] Juega los { $count } cincos de la mesa
        [6] Juega los { $count } seises de la mesa
        [7] Juega los { $count } sietes de la mesa
        [8] Juega los { $count } ochos de la mesa
       *[9] Juega los { $count } nueves de la mesa
    }
goal-coach = Supera los { $score } del maestro

progress =
    { $kind ->
        [run] Serie: { $done } de { $target }
        [runs] Series: { $done } de { $target }
        [coach] Puntos: { $done }
        [rank] Llevas { $done } de { $target }
       *[other] Cartas: { $done } de { $target }
    }
draws-left =
    { $count ->
        [0] Sin más robos
        [one] { $count } robo más
       *[other] { $count } robos más
    }
met = Reto logrado
met-mark = Logrado
missed = Esta vez la meta ya no está a tu alcance.
retry = Reintentar
always-possible = Todos se pueden lograr sin comodín. Deshaz y reintenta cuanto quieras.

command = Juega los tres retos de hoy
way = Una forma de lograrlo: { $line }
show-way = Ver cómo

title = Sfide
level =
    { $level ->
        [easy] Facile
        [medium] Media
       *[hard] Difficile
    }
heading =
    { $level ->
        [easy] Sfida facile
        [medium] Sfida media
       *[hard] Sfida difficile
    }
numbered = Sfida { DIGITS($number) }

goal-run = Fai una scala di { $length }
goal-runs = Fai { $count } scale di almeno { $length }
goal-stock =
    Vinci con { $cards ->
        [one] { $cards } carta
       *[other] { $cards } carte
    } nel mazzo
goal-first-peak =
    { $part ->
        [1] Completa per prima la vetta sinistra
        [2] Completa per prima la vetta centrale
       *[3] Completa per prima la vetta destra
    }
goal-first-column =
    { $part ->
        [1] Svuota per prima la colonna sinistra
        [2] Svuota per prima la seconda colonna
        [3] Svuota per prima la colonna centrale
        [4] Svuota per prima la quarta colonna
       *[5] Svuota per prima la colonna destra
    }
goal-sprint = Gioca { $cards } carte pescandone al massimo { $draws }
goal-rank =
    { $rank ->
        [1] Gioca i { $count } assi sul tavolo
        [10] Gioca tutti i dieci sul tavolo ({ $count })
        [11] Gioca i { $count } fanti sul tavolo
        [12] Gioca le { $count } donne sul tavolo
        [13] Gioca i { $count } re sul tavolo
        [2] Gioca tutti i due sul tavolo ({ $count })
        [3] Gioca tutti i tre sul tavolo ({ $count })
        [4] Gioca tutti i quattro sul tavolo ({ $count })
        [5] Gioca tutti i cinque sul tavolo ({ $count })
        [6] Gioca tutti i sei sul tavolo ({ $count })
        [7] Gioca tutti i sette sul tavolo ({ $count })
        [8] Gioca tutti gli otto sul tavolo ({ $count })
       *[9] Gioca tutti i nove sul tavolo ({ $count })
    }
goal-coach = Batti il maestro, che ha fatto { $score }

progress =
    { $kind ->
        [run] Scala: { $done } su { $target }
        [runs] Scale: { $done } su { $target }
        [coach] Punti: { $done }
        [rank] Giocate: { $done } su { $target }
       *[other] Carte: { $done } su { $target }
    }
draws-left =
    { $count ->
        [0] Pescate finite
        [one] Ancora { $count } pescata
       *[other] Ancora { $count } pescate
    }
met = Sfida superata
met-mark = Superata
missed = Stavolta l’obiettivo non è più raggiungibile.
retry = Riprova
always-possible = Si possono superare tutte senza jolly. Annulla e riprova quanto vuoi.

command = Gioca le tre sfide di oggi
way = Un modo per superarla: { $line }
show-way = Mostra come

title = Desafios
level =
    { $level ->
        [easy] Fácil
        [medium] Médio
       *[hard] Difícil
    }
heading =
    { $level ->
        [easy] Desafio fácil
        [medium] Desafio médio
       *[hard] Desafio difícil
    }
numbered = Desafio { DIGITS($number) }

goal-run = Faça uma sequência de { $length }
goal-runs = Faça { $count } sequências de { $length } ou mais
goal-stock =
    Vença com { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    } no monte
goal-first-peak =
    { $part ->
        [1] Limpe primeiro o pico da esquerda
        [2] Limpe primeiro o pico do meio
       *[3] Limpe primeiro o pico da direita
    }
goal-first-column =
    { $part ->
        [1] Limpe primeiro a coluna da esquerda
        [2] Limpe primeiro a segunda coluna
        [3] Limpe primeiro a coluna do meio
        [4] Limpe primeiro a quarta coluna
       *[5] Limpe primeiro a coluna da direita
    }
goal-sprint = Jogue { $cards } cartas comprando até { $draws }
goal-rank =
    { $rank ->
        [1] Jogue os { $count } ases da mesa
        [10] Jogue as { $count } cartas 10 da mesa
        [11] Jogue os { $count } valetes da mesa
        [12] Jogue as { $count } damas da mesa
        [13] Jogue os { $count } reis da mesa
        [2] Jogue as { $count } cartas 2 da mesa
        [3] Jogue as { $count } cartas 3 da mesa
        [4] Jogue as { $count } cartas 4 da mesa
        [5] Jogue as { $count } cartas 5 da mesa
        [6] Jogue as { $count } cartas 6 da mesa
        [7] Jogue as { $count } cartas 7 da mesa
        [8] Jogue as { $count } cartas 8 da mesa
       *[9] Jogue as { $count } cartas 9 da mesa
    }
goal-coach = Supere os { $score } do mestre

progress =
    { $kind ->
        [run] Sequência: { $done } de { $target }
        [runs] Sequências: { $done } de { $target }
        [coach] Pontos: { $done }
        [rank] Já saíram: { $done } de { $target }
       *[other] Cartas: { $done } de { $target }
    }
draws-left =
    { $count ->
        [0] Sem mais compras
        [1] Mais { $count } compra
       *[other] Mais { $count } compras
    }
met = Desafio cumprido
met-mark = Cumprido
missed = Desta vez a meta ficou fora de alcance.
retry = Tentar de novo
always-possible = Todos podem ser cumpridos sem curinga. Desfaça e tente de novo quantas vezes quiser.

command = Jogue os três desafios de hoje
way = Uma forma de cumprir: { $line }
show-way = Ver como

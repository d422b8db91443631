board-empty = O tabuleiro está vazio.
board-not-text = Um tabuleiro deve ser texto, e não { $given }.
board-too-long = Um tabuleiro tem no máximo { DIGITS($limit) } bytes de texto.
not-a-card = { $given }, na linha { DIGITS($line) }, não é uma carta. Escreva um valor e um naipe, como 7H ou 10S.
not-a-rank = { $given }, na linha { DIGITS($line) }, não é um valor. Escreva só valores, como 7 ou Q, ou indique o naipe de todas as cartas.
no-positions = Para uma posição do meio de uma partida, use “Resolver meu jogo” ou /v1/advice na API.
unseen-card = A linha { DIGITS($line) } tem { $given } para uma carta não vista. São necessárias todas as cartas, até as ocultas. { no-positions }
gone-card = A linha { DIGITS($line) } tem { $given } para uma carta que já saiu. São necessárias todas as cartas, até as jogadas. { no-positions }
unseen-stock = A linha { DIGITS($line) } tem { $given } no lugar das cartas do monte. São necessárias todas as cartas, até as ocultas. { no-positions }
wrong-count = A linha { DIGITS($line) } diz { $count }, mas esse não é o número de cartas que vêm depois.
card-twice-on-line = { $card } ({ $name }) aparece duas vezes na linha { DIGITS($line) }.
card-twice = { $card } ({ $name }) aparece duas vezes, nas linhas { DIGITS($first) } e { DIGITS($line) }.
fifth-of-rank = A linha { DIGITS($line) } tem uma quinta carta do mesmo valor ({ $rank }), mas um baralho tem quatro.
found-cards =
    { $found ->
        [1] { DIGITS($found) } carta
       *[other] { DIGITS($found) } cartas
    }
deck-size = Este tabuleiro tem { found-cards }, mas uma mão tem 52: as fileiras de cima para baixo, depois o descarte, depois o monte.
fixed-waste = { $variant } começa com “Foundations: { $card }”.
pile-twice =
    { $pile ->
        [stock] A linha { DIGITS($line) } indica o monte pela segunda vez.
       *[waste] A linha { DIGITS($line) } indica o descarte pela segunda vez.
    }
pile-missing =
    { $pile ->
        [stock] Falta o monte: acrescente uma linha que comece com “Talon:”.
       *[waste] Falta o descarte: acrescente uma linha que comece com “Foundations:”.
    }
own-layout = seu desenho
line-count = { $variant } tem { lines-wanted }
own-line-count = Seu desenho tem { lines-wanted }
lines-wanted =
    { $shape ->
        [rows] { $lines ->
            [1] { $lines } fileira
           *[other] { $lines } fileiras
        }
       *[columns] { $lines } colunas
    }, uma por linha, mas este tabuleiro tem { $found ->
        [1] { DIGITS($found) } linha assim
       *[other] { DIGITS($found) } linhas assim
    }.
line-length =
    A linha { DIGITS($line) } tem { found-cards }, mas { $part ->
        [stock] o monte
        [waste] o descarte
        [rows] a fileira { $place }
       *[columns] a coluna { $place }
    } de { $variant } { $wanted ->
        [0] não tem nenhuma
       *[other] tem { $wanted }
    }.
across-or-down =
    Estas cartas poderiam ser lidas por fileiras ou por colunas. { $stock ->
        [0] Para { $variant }, escreva cada uma das { $lines } colunas em uma linha, com a carta livre por último.
       *[other] Para { $variant }, escreva uma linha “Talon:” com as { $stock } cartas do monte, uma linha “Foundations:” com a carta do descarte e depois cada uma das { $lines } colunas em uma linha, com a carta livre por último.
    }

position-unseen = Para resolver uma posição são necessárias todas as cartas, e nesta falta ver { found-cards }. Peça um conselho em “Resolver meu jogo” ou em /v1/advice na API.
position-no-waste = A linha { DIGITS($line) } deve indicar a carta de cima do descarte.
position-gone-under = A carta { $place } da linha { DIGITS($line) } não pode ter saído: outra ainda a cobre.
position-exposed-unseen = A carta { $place } da linha { DIGITS($line) } não pode estar oculta: nada a cobre, então está virada para cima.
position-short-line = A linha { DIGITS($line) } tem { found-cards } de { $wanted }. Escreva -- para cada carta que já saiu e ?? para cada uma não vista.
position-long-stock = A linha { DIGITS($line) } põe { found-cards } no monte, mas o máximo é { $wanted }.
position-long-waste = A linha { DIGITS($line) } põe { found-cards } no descarte, mas o máximo que pode ter saído da mesa e do monte é { $wanted }.
position-too-few = Esta posição tem { found-cards }, mas precisa das { $wanted } das fileiras de cima para baixo, depois do descarte, depois do monte ou da sua quantidade. Escreva -- para cada carta que já saiu.

other-variant = Este tabuleiro é de { $fits }, não de { $variant }. { $cause }
with-missing =
    { $more ->
        [0] { $cause } Em falta: { $named }.
       *[other] { $cause } Em falta: { $named } e mais { $more }.
    }

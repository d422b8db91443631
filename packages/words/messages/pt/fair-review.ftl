verdict-won-cleanly = Você venceu, e quase sem desperdiçar nada.
verdict-won-despite-slips = Você venceu, e as cartas perdoaram alguns deslizes.
verdict-won-with-joker = Você venceu com a ajuda de um curinga.
verdict-lost-by-cards = Esta foi culpa das cartas, não sua.
verdict-lost-by-both = As cartas dificultaram, mas com jogadas melhores havia chance.
verdict-lost-by-play = Esta escapou: suas jogadas custaram mais do que as cartas.
verdict-stopped-early = Você parou quando ainda tinha chance de vencer.
verdict-unfinished = Esta partida não foi jogada até o fim.

accuracy = Precisão
with-accuracy = { $verdict } Precisão: { SHARE($accuracy) }.
accuracy-means = Sorte é o que as cartas novas fizeram com a sua chance, e custo é o que as suas jogadas desperdiçaram. Precisão é quanto você manteve da chance em jogo nas suas escolhas, a julgar pelas cartas que podia ver. Seguir as dicas dá 100%.

moments = Vale a pena rever
no-moments = Nenhuma jogada sua custou muito.
moment-move = Jogada { $number }
moment-yours = A sua: { $move }
moment-better = Melhor: { $move }
moment-chances = { $better } era melhor: { SHARE($betterChance) } de chance, contra { SHARE($chance) } de { $move }.
moment-chance = { SHARE($chance) } de chance
moment-open = Ver
starts-run = Depois de { $better }, é possível seguir com { $cards }.
longer-run =
    { $against ->
        [0] { $better } inicia uma sequência de { $count } cartas.
       *[other] { $better } inicia uma sequência de { $count } cartas, e { $move }, uma de só { $against }.
    }
turns-up-more =
    { $against ->
        [0] { $better } revela { $count ->
            [1] uma carta
           *[other] { $count } cartas
        }, e { $move } não revela nenhuma.
       *[other] { $better } revela { $count } cartas, e { $move }, só { $against }.
    }
frees = { $better } libera { $cards }.
covers-more =
    { $against ->
        [0] { $better } bloqueia outras cartas, e { $move } não bloqueia nenhuma.
       *[other] { $better } bloqueia { $count } cartas, e { $move }, só { $against }.
    }
keeps-link =
    { $count ->
        [1] Valia a pena guardar { $move }: 1 carta da mesa podia vir depois.
       *[other] Valia a pena guardar { $move }: { $count } cartas da mesa podiam vir depois.
    }
keeps-card =
    { $count ->
        [0] Valia a pena guardar { $move } para outra sequência.
        [1] { $move } podia esperar: também serve em 1 carta ainda não vista.
       *[other] { $move } podia esperar: também serve em { $count } cartas ainda não vistas.
    }
saves-draw = { $better } tira uma carta sem gastar nenhuma do monte.

step-good = { $move } foi uma boa escolha.
step-close = { $move } valia quase tanto quanto { $better }.
step-forced = { $move } era a única jogada.
step-tried = { $move } não conta, porque a jogada foi desfeita.
step-informed = { $move } fica sem avaliação: ao desfazer, você já tinha visto cartas por vir.
step-joker = Curingas não são avaliados.
step-undo = A última jogada foi desfeita.
step-resign = Você parou aqui.
step-unjudged = Esta partida é longa demais para avaliar todas as jogadas.
luck-good = A carta nova deu sorte: sua chance subiu para { SHARE($chance) }.
luck-bad = A carta nova deu azar: sua chance caiu para { SHARE($chance) }.

chance =
    { $jokers ->
        [left] Chance de vencer sem curinga
       *[none] Chance de vencer
    }
chance-is = { $name }: { SHARE($chance) }
graph-described = Começou em { SHARE($first) }, chegou ao máximo de { SHARE($highest) } e terminou em { SHARE($last) }.
key-luck = Sorte
key-cost = Custo
graph-start = O início
graph-end = O fim

progress = Jogadas estudadas
step-through = Passo a passo
all-known = Com tudo à vista
all-cards = Ver todas
summary = Resumo
stock-shown =
    { $count ->
        [0] O monte está vazio
       *[other] A comprar:
    }
stock-described = O monte, a partir da próxima carta

coach-result =
    { $outcome ->
        [won] O mestre venceu esta mão com { $score }.
       *[lost] O mestre perdeu esta mão com { $score }.
    }

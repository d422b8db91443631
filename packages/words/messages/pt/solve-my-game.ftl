leave = Sair; suas cartas ficam guardadas
intro = Sem saída em outro programa, ou com cartas de verdade? Informe as cartas, e o Longrun acha o caminho.
game = Jogo
go-on = Voltar às minhas cartas
enter-all = Conheço todas as cartas
enter-all-is = Receba o veredito e todas as jogadas
enter-seen = Só vejo as cartas abertas
enter-seen-is = Receba conselhos, jogada a jogada
paste = Colar um tabuleiro ou posição
paste-is = Se você tem as cartas em texto
clear = Apagar
clear-title = Apagar estas cartas?
clear-text = As cartas que você informou e as jogadas seguintes serão perdidas de vez.

paste-label = As cartas em texto
paste-help = Os naipes são opcionais. Escreva -- para uma carta que já saiu e ?? para uma não vista. Do monte, basta a quantidade.
paste-use = Usar estas cartas
paste-use-as = Ler como { $variant }
pasted-under-way =
    { $count ->
        [1] É uma partida em andamento, com 1 carta no monte.
       *[other] É uma partida em andamento, com { $count } cartas no monte.
    }

picture = Suas cartas
waste = Descarte
stock-size = Cartas no monte
stock-count = Monte: { $count }
place-waste = carta de cima do descarte
place-stock = carta { $number } do monte
place-in-column = coluna { $place }, carta { $row }
cell =
    { $state ->
        [blank] { $place }: a informar
        [unseen] { $place }: não vista
        [gone] { $place }: já saiu
       *[known] { $place }: { $rank }
    }

pad = Valores das cartas
unseen = Não vista
gone = Já saiu
take-back = Desfazer
solve = Resolver
advise = Pedir conselho
tap-rank = Toque no valor da { $place }.
counted = Informadas: { $count } de { $total }. Toque em uma carta para mudá-la.
last-card = A última carta só pode ser { $card }.
all-in = Todas as cartas foram informadas.
seen-in =
    O monte ainda tem { $count ->
        [1] 1 carta
       *[other] { $count } cartas
    }? Então peça um conselho.
tap-to-change = Toque em uma carta para mudá-la.
fifth = É a quinta carta desse valor ({ $rank }), mas um baralho tem quatro.
fifth-help = Toque na carta em vermelho que está errada, ou desfaça.
fifth-seen = Uma quinta carta desse valor ({ $rank })? Então uma das marcadas em vermelho está errada: edite-a.
must-be-seen = Esta carta está virada para cima, então toque no valor dela.
nothing-to-take-back = Nada para desfazer. Toque em uma carta para mudá-la.

edit = Editar cartas
restart = Reiniciar
restart-title = Voltar ao início?
restart-text = Suas jogadas são esquecidas. As cartas que você viu continuam conhecidas, para outra tentativa na mesma mão.
at-start = Foi aqui que você começou.
working = Estudando esta posição…
which-turned = Que carta apareceu na { $place }?
which-drawn = Que carta você comprou?
tap-its-rank = Toque no valor dela.
do-play = Jogue esta carta: { $rank } ({ $place }).
do-draw = Compre do monte.
do-draw-known = Compre. Deve sair { $card }.
did-play = Joguei: { $rank }
did-draw = Comprei uma carta
instead = Ou diga o que você fez
instead-play = Ou { $rank }: { $chance }
instead-draw = Ou comprar: { $chance }
chance = { SHARE($chance) }
chance-tiny = menos de 1%
chance-of-win = Chance de vencer: { $chance }.
only-move = Não há outra jogada.
cannot-play = Essa carta não pode ser jogada agora.
goal = Meta
goal-win = Vitória mais curta
next = Próxima jogada
best =
    { $outcome ->
        [won] No melhor caso, você vence com { $score }.
       *[lost] No melhor caso, você faz { $score }, sem vencer.
    }
best-found =
    { $outcome ->
        [won] O melhor que se achou é vencer com { $score }.
       *[lost] O melhor que se achou é fazer { $score }, sem vencer.
    }
shortest =
    { $count ->
        [1] É possível vencer em 1 jogada.
       *[other] É possível vencer em { $count } jogadas, e não em menos.
    }
some-win = É possível vencer em { $count } jogadas, talvez menos.
unwinnable = Esta partida não tem solução.
unwinnable-here = Daqui não é possível vencer.
unwinnable-help = Confira as cartas ou veja a melhor pontuação.
undecided = A busca parou antes de achar uma vitória.
see-best = Ver a melhor pontuação
cleared = Isso limpa a mesa. Você venceu!
stop = Pare aqui: nenhuma jogada rende mais.
stuck = Não há mais jogadas.
all-moves = Todas as jogadas
points-from-here = Os pontos contam a partir da posição que você informou.

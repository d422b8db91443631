play = Jogar
dealing = Dando as cartas…
clear = Limpar
start = Partir de…
share-layout = Compartilhar o desenho

begin = Toque em um ponto para pôr uma carta, e em uma carta para tirá-la. Use de { $fewest } a { $most } cartas.
too-few =
    { $count ->
        [1] 1 carta até agora. Ponha mais { $more } para jogar.
       *[other] { $count } cartas até agora. Ponha mais { $more } para jogar.
    }
count = { $count } cartas de no máximo { $most }; sobram { $stock } para o monte.
count-but-small = { $count } cartas de no máximo { $most }. Dispostas assim, ficarão pequenas em um telefone.
not-yet = Ponha primeiro pelo menos { $fewest } cartas.
full = O máximo é de { $most } cartas. Tire uma para pôr outra.
no-room = Aí não cabe uma carta inteira.
cleared = A grade está limpa. “Desfazer” traz suas cartas de volta.
nothing-to-clear = A grade já está limpa.
nothing-to-undo = Não há mudança para desfazer.

grid = Seu desenho
cell =
    { $state ->
        [card] Carta, fileira { $row }, coluna { $column }
        [0] Vazio, fileira { $row }, coluna { $column }
        [1] Borda de uma carta, fileira { $row }, coluna { $column }
       *[other] Entre duas cartas, fileira { $row }, coluna { $column }
    }
placed = Carta posta na fileira { $row }, coluna { $column }.
removed = Carta tirada da fileira { $row }, coluna { $column }.
moved = Carta movida para a fileira { $row }, coluna { $column }.

odds = Como fica o jogo
winnable = Tem solução
coach-wins = O mestre vence
share = { $percent }%
range = ({ $least }–{ $most }%)
odds-later = Aparece quando já for possível jogar.
trying = Mãos testadas: { $deals } de { $all }…
tried =
    { $undecided ->
        [0] Com base em { $deals } mãos. Entre parênteses, a margem provável.
       *[other] Com base em { $deals } mãos; { $undecided } sem resposta, pela dificuldade.
    }
said-odds = { $winnable } das mãos têm solução, e o mestre vence { $coach }.

covering = Uma carta é coberta pelas da fileira de baixo que se sobrepõem a ela.
limits = A grade tem { $width } cartas de largura e { $rows } fileiras de altura. Em uma tela estreita, deslize-a para o lado.
odds-mean = “Tem solução” supõe um jogo perfeito, conhecendo todas as cartas. O mestre só vê o que você vê.
keys = Teclado: as setas andam meia carta, e Enter põe ou tira uma. Na borda de uma carta, Enter a desloca para lá. Ctrl+Z desfaz.

start-title = Partir de um desenho
games = Jogos
in-hand = Na sua mesa

title = Escolha um jogo
continue-waiting =
    { $count ->
        [1] Continuar { $variant }, { $deal }, após 1 jogada
       *[other] Continuar { $variant }, { $deal }, após { $count } jogadas
    }
more-games = Mais jogos
source = Tipo de mão
source-winnable = Com solução
source-easy = Com solução, fácil
source-medium = Com solução, média
source-hard = Com solução, difícil
source-any = Qualquer, com solução ou não
source-number = Digitar um número
source-board = Colar um tabuleiro
jokers = Curingas
jokers-0 = Nenhum
jokers-1 = Um
jokers-unlimited = Sem limite
undo = Desfazer
undo-on = Sim
undo-off = Não
number = Número da mão
board = Texto do tabuleiro
board-peaks = Como o PySolFC exporta, ou só as 52 cartas: as fileiras de cima para baixo, o descarte e depois o monte.
board-drawn = As 52 cartas: as fileiras do desenho de cima para baixo, o descarte e depois o monte.
board-columns = Como o PySolFC exporta.
deal = Jogar { $variant }
deal-instead = Jogar como { $variant }
continue = Continuar { $variant }
in-hand =
    { $count ->
        [1] Você já começou esta mão e fez 1 jogada ({ $options }).
       *[other] Você já começou esta mão e fez { $count } jogadas ({ $options }).
    }

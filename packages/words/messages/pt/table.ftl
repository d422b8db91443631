finish-title = Terminar esta partida?
finish-warning =
    { $count ->
        [1] Ainda há 1 carta na mesa. A partida conta como derrota, e sua pontuação fica.
       *[other] Ainda há { $count } cartas na mesa. A partida conta como derrota, e sua pontuação fica.
    }
finish-yes = Terminar
finish-no = Continuar

page-title = { $game } · Longrun
site-name = Longrun
door-friends = Amigos
door-dailies = Diária
door-rules = Regras
door-menu = Menu
house-subtitle = Regras da casa · { $subtitle }
dismiss = Fechar
score = Pontos
strokes = Tacadas
run = Sequência
next-card = Próxima
time = Tempo
waiting = Enviando…

new = Nova
hint = Dica
joker = Curinga
joker-used = usado
undo = Desfazer
redo = Refazer
finish = Terminar com estes pontos

play-ranks = Jogue { $ranks }
play-any = Jogue qualquer carta livre
draw-now = Nada serve. Toque no monte para comprar.
stuck = Não há carta para jogar nem comprar.
stuck-with-joker = Nada serve. Com um curinga você continua.
stuck-with-undo = Nada serve. Desfaça, ou termine com derrota.
won = Você venceu.
lost = Fim de jogo.

face-down = Essa carta está virada para baixo. Ela aparece quando saem as que a cobrem.
tapped-waste = Esse é o descarte. Jogue nele uma carta livre.
dropped-elsewhere = Para jogar uma carta, solte-a no descarte ou só toque nela.
no-such-rank = Nenhuma carta livre é { $rank }.
nothing-to-redo = Não há nada para refazer.
seeking-hint = Procurando uma dica…
no-hint-when-over = A partida terminou, então não há jogada a sugerir.

tableau =
    { $count ->
        [1] Mesa, 1 carta
       *[other] Mesa, { $count } cartas
    }
stock =
    { $count ->
        [1] Comprar: 1 carta no monte
       *[other] Comprar: { $count } cartas no monte
    }
waste = Descarte: { $card }
waste-counts = Mostra quantas cartas de cada valor você já viu
waste-empty = vazio
waste-joker = curinga
place =
    { $shape ->
        [columns] coluna { $place }
       *[peaks] fileira { $row }, posição { $place }
    }
slot =
    { $state ->
        [face-down] carta virada para baixo, { place }
        [covered] { $card }, carta coberta, { place }
        [playable] { $card }, jogável, { place }
       *[exposed] { $card }, { place }
    }

said-played = Jogou { $card }, sequência de { $run }.
said-turned = Revelou { $card }.
said-drew = Comprou { $card }. No monte: { $stock }.
said-joker = Jogou um curinga.
said-undone =
    { $move ->
        [draw] Desfez a compra.
        [joker] Recolheu o curinga.
       *[card] Recolheu { $card }.
    }
said-went-back =
    { $count ->
        [1] Voltou 1 jogada.
       *[other] Voltou { $count } jogadas.
    }
said-moves =
    { $count ->
        [1] Foi feita 1 jogada.
       *[other] Foram feitas { $count } jogadas.
    }
said-cleared =
    { $shape ->
        [peaks] Pirâmide { $number } limpa.
        [drawn] Parte { $number } limpa.
       *[columns] Coluna { $number } limpa.
    }
said-position =
    { $count ->
        [1] 1 carta na mesa, { $stock } no monte.
       *[other] { $count } cartas na mesa, { $stock } no monte.
    }
said-waste = { waste }.
said-score = Pontos: { $score }.
said-strokes = Tacadas: { $strokes }.
said-playable = Pode jogar: { $cards }.
said-none-fits = Nenhuma carta serve.

tutorial-step = Tutorial { $step } de { $steps }.
tutorial-play = Toque em uma carta marcada: vale um a mais ou a menos que { $card }.
tutorial-play-any = Toque em qualquer carta marcada para começar sua sequência.
tutorial-draw = Nenhuma vale um a mais ou a menos que { $card }. Toque no monte fechado.
tutorial-go-on = Continue enquanto uma carta servir, de qualquer naipe. Se não, toque no monte.
tutorial-no-stock = Continue, com qualquer naipe. Não há monte, então pense adiante.
tutorial-goal = Cada carta da sequência vale mais que a anterior. Limpe a mesa para vencer.
tutorial-goal-strokes = Cada carta que sobra na mesa é uma tacada. Limpe a mesa para vencer.
tutorial-skip = Pular
tutorial-done = Entendi

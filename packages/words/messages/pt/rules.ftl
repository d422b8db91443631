title = Como jogar { $game }

playing = O jogo
goal = Tire todas as { $count } cartas para vencer.
play-a-card = Uma carta está livre quando nada a cobre. Jogue uma que seja um valor acima ou abaixo da carta de cima do descarte, a pilha virada para cima. O naipe não importa.
kings-wrap = Um rei vai sobre um ás, e um ás sobre um rei.
kings-stop = Um rei não vai sobre um ás, nem um ás sobre um rei. Uma dama pode ir sobre um rei.
kings-dead = Nenhuma carta vai sobre um rei, então um rei encerra sua sequência. Um rei não vai sobre um ás.
face-down = Uma carta virada para baixo é revelada quando fica livre.
empty-waste = O descarte começa vazio e aceita qualquer carta livre.
stock = Compre do monte para virar uma carta nova. Isso encerra sua sequência. São { $count }, e você passa por elas uma só vez.
no-stock = Não há monte: a partida toda é uma só sequência.
joker = Um curinga, se a sua partida tiver, encerra a sequência, e qualquer carta livre pode vir depois.
example-run = Sobre um 7, a sequência 8, 9, 8 sobe e desce.
example-waste = descarte

points = Pontos
show-points = Ver os pontos
points-run = Cartas de uma sequência
points-run-figures = { $run }…
points-left = Cada carta que sobra na mesa
points-peaks = O topo do primeiro, segundo e terceiro pico
points-group =
    { $shape ->
        [peaks] Cada pirâmide limpa
        [drawn] Cada parte limpa
       *[columns] Cada coluna limpa
    }
points-win = Vencer
points-stock = Cada carta que sobra no monte, ao vencer
points-draw = Comprar do monte
points-joker = Um curinga
points-undo = Desfazer
points-repeated-undo = Desfazer de novo logo em seguida
fewest-strokes = Quanto menos tacadas, melhor.
par = O par é o melhor resultado que a mão permite, conhecendo todas as cartas.
win-outranks = Qualquer vitória fica acima de qualquer derrota, seja qual for a pontuação.

other-game = Regras de outro jogo

not-on-tableau = Essa carta não está à vista na mesa.
covered = { $card } ainda tem carta por cima.
does-not-fit = { $card } não serve sobre { $waste }: jogue uma carta um valor acima ou abaixo.
no-wrap = { $card } não serve sobre { $waste }: em { $variant }, rei e ás não se ligam.
no-house-wrap = { $card } não serve sobre { $waste }: pelas suas regras da casa, rei e ás não se ligam.
dead-king = { $card } não serve sobre { $waste }: neste jogo, nenhuma carta vai sobre um rei.
stock-empty = O monte está vazio.
no-joker = Não resta nenhum curinga.
joker-on-top = Já há um curinga por cima: jogue qualquer carta livre.
undo-off = Nesta partida não é possível desfazer.
nothing-to-undo = Não há nada para desfazer.
game-over =
    { $status ->
        [won] Esta partida já terminou, com vitória.
       *[lost] Esta partida já terminou, com derrota.
    }
move-limit = Uma partida tem no máximo { DIGITS($limit) } jogadas. Nesta, só resta desistir.

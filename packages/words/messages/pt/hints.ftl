card-wins = Jogue { $card }: vence a partida.
card-leads-to-win = Jogue { $card }: a partir daí você pode vencer.
card-leads-to-win-with-joker = Jogue { $card }: com um curinga mais adiante, você pode vencer.
card-starts-long-run = Jogue { $card }: mais { $count } cartas podem vir em seguida.
card-starts-run = Jogue { $card }: você pode seguir com { $cards }.
card-clears-peak = Jogue { $card }: limpa um pico.
card-clears-column = Jogue { $card }: limpa uma coluna.
card-uncovers = Jogue { $card }: libera { $cards }.
card-turns-up =
    { $count ->
        [1] Jogue { $card }: revela uma carta.
       *[2] Jogue { $card }: revela duas cartas.
    }
card-only = Jogue { $card }: é a única carta que serve.
card-scores = Jogue { $card }: melhora sua pontuação.
card-promising = Jogue { $card }: das cartas que servem, é a mais promissora.
draw-leads-to-win = Compre: a partir daí você pode vencer.
draw-leads-to-win-with-joker = Compre: com um curinga mais adiante, você pode vencer.
draw-keeps =
    { $count ->
        [1] Compre: { $cards } pode valer mais depois, então guarde essa carta por enquanto.
       *[other] Compre: { $cards } podem valer mais depois, então guarde essas cartas por enquanto.
    }
draw-keeps-many = Compre: as cartas que servem podem valer mais depois, então guarde-as por enquanto.
draw-nothing-fits = Compre: nenhuma carta serve.
draw-odds = Compre: nenhuma carta serve. Você teria jogada com { $useful } das { $unseen } cartas não vistas.
draw-sure = Compre: nenhuma carta serve. Você teria jogada com qualquer das { $unseen } cartas não vistas.
joker-leads-to-win = Jogue um curinga: a partir daí você pode vencer.
joker-leads-to-win-with-joker = Jogue um curinga: com outro mais adiante, você pode vencer.
joker-scores = Jogue um curinga: não é possível vencer, mas ele melhora sua pontuação.
joker-only = Jogue um curinga: nenhuma carta serve e o monte está vazio.
joker-promising = Jogue um curinga: parece sua melhor chance de vencer.
joker-pays = Jogue um curinga: parece o melhor para sua pontuação.

stop-before-draw = Termine aqui: comprar deve custar mais pontos do que rende.
stop-before-joker = Termine aqui: um curinga não deve melhorar seu resultado.
stop-without-move = Daqui, nenhuma jogada ajudaria.

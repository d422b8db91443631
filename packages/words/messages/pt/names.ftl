### Glossário. Português do Brasil, com “você”, evitando o que soa estranho em Portugal.
### tableau e table: mesa · stock: monte · waste: descarte · draw: comprar · run: sequência
### deal: mão · par: par · joker: curinga · hint: dica · undo: desfazer · coach: mestre
### daily: (partida) diária · race: corrida · match: disputa · course: campo · hole: buraco
### round: rodada · stroke: tacada · puzzle: enigma · streak: série · layout: desenho
### challenge: desafio · review: análise · move: jogada · rank: valor · winnable: com solução
### Naipes: paus, ouros, copas, espadas. Valores: ás, dois… dez, valete, dama, rei.
### O nome de uma carta pode ser masculino ou feminino: não lhe ponha artigo nem adjetivo.
### Em Fluent, [one] abrange o zero em português: use [1], ou junte um [0] no plural.

rank =
    { $rank ->
        [1] ás
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] valete
        [12] dama
       *[13] rei
    }
any-of-rank =
    { $rank ->
        [1] um ás
        [8] um 8
        [11] um valete
        [12] uma dama
        [13] um rei
       *[other] um { $rank }
    }
card =
    { $suit ->
        [C] { rank } de paus
        [D] { rank } de ouros
        [H] { rank } de copas
       *[S] { rank } de espadas
    }

variant-tripeaks = Tri Peaks
variant-tripeaks-open = Tri Peaks aberto
variant-golf = Golf
variant-golf-tripeaks = Golf Tri Peaks
variant-golf-relaxed = Golf tranquilo
variant-golf-classic = Golf clássico
variant-black-hole = Buraco negro
variant-all-in-a-row = Tudo em fila
variant-golf-dead-king = Golf rei morto
variant-elevator = Elevador
game-with-house-rules = { $variant } com regras da casa

deal = Mão { DIGITS($deal) }
pasted-board = Tabuleiro colado
jokers =
    { $jokers ->
        [0] Sem curinga
        [1] Um curinga
       *[unlimited] Curingas sem limite
    }
options-with-undo = { jokers }, com desfazer
options-without-undo = { jokers }, sem desfazer
free = grátis

move-draw = comprar
move-joker = um curinga
move-undo = desfazer
move-resign = desistir

points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
strokes =
    { $strokes ->
        [0] { $strokes } tacadas
        [one] { $strokes } tacada
       *[other] { $strokes } tacadas
    }
over-par =
    { $strokes ->
        [0] no par
       *[other] { $strokes } acima do par
    }

score-cards = Cartas jogadas
score-left = Cartas restantes
score-peaks = Picos alcançados
score-draws = Compras
score-groups =
    { $shape ->
        [peaks] Pirâmides limpas
        [drawn] Partes limpas
       *[columns] Colunas limpas
    }
score-win = Bônus de vitória
score-stock = Monte restante
score-jokers = Curingas
score-undos = Jogadas desfeitas

title = Conquistas
earned = Obtidas: { $count } de { $all }
to-earn = A conquistar
earned-on = Obtida em { $day }
progress = Até agora, { $progress } de { $target }
progress-share = Melhor até agora: { SHARE($share) }
new =
    { $count ->
        [1] Nova conquista
       *[other] Novas conquistas
    }
what-counts = As conquistas vêm das suas partidas terminadas, inclusive as antigas e as importadas. Repetições e treinos não dão nenhuma. Uma partida com dica conta, exceto quando a conquista diz “sem ajuda”.

first-win = Primeiro cume
first-win-how = Vença uma partida.
ten-wins = Montanhista
ten-wins-how = Vença { $count } partidas.
hundred-wins = Coroa da montanha
hundred-wins-how = { ten-wins-how }
no-net = Sem bagagem
no-net-how = Vença sem ajuda, com os curingas e a opção de desfazer desativados.
short-run = Bom ritmo
short-run-how = Faça uma sequência de { $count } sem ajuda, em um jogo com monte.
middle-run = De vento em popa
middle-run-how = { short-run-how }
long-run = A grande sequência
long-run-how = { middle-run-how }
short-streak = Trinca
short-streak-how = Vença { $count } partidas seguidas.
long-streak = Chama acesa
long-streak-how = { short-streak-how }
near-par = Quase lá
near-par-how = Vença com { $count }% do par ou mais, sem ajuda.
par = Impecável
par-how = Vença com o par, o máximo que a mão permite, sem ajuda.
coach = Estrela da turma
coach-how = Cumpra um desafio de superar o mestre.
first-daily = Alvorada
first-daily-how = Termine uma partida diária.
daily-week = Sete dias
daily-week-how = Termine uma partida diária por { $count } dias seguidos.
many-dailies = Sol a pino
many-dailies-how = Termine { $count } partidas diárias.
some-games = Viajante
some-games-how = Vença em { $count } jogos diferentes, com as regras de cada um.
every-game = Baralho completo
every-game-how = Vença em todos os { $count } jogos, com as regras de cada um.
first-round = Nove buracos
first-round-how = Termine uma rodada individual, sem ajuda.
every-course = Grande circuito
every-course-how = Termine cada um dos { $count } campos em rodada individual, sem ajuda.
first-challenge = Desafiante
first-challenge-how = Cumpra um desafio, em qualquer tentativa.
many-challenges = Craque
many-challenges-how = Cumpra { $count } desafios.

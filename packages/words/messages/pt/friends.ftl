game = Jogo
one-deal = Uma mão
nine-holes = Nove buracos
make-live = Corrida
make-live-note = Todos jogam a mesma mão ao mesmo tempo, por até dez minutos.
make-table = Mesa
make-table-note = Uma só partida para todos, cada um na sua vez.
make-table-no-stock = Este jogo não tem monte, então não há como comprar para passar a vez.
make-leisure = Desafio
make-leisure-note = Você joga agora. Os amigos têm um dia para jogar a mesma mão.
make-live-round-note = Todos jogam os mesmos nove buracos ao mesmo tempo, por até meia hora.
make-table-round-note = Em uma rodada, cada jogador tem as próprias cartas.
make-leisure-round-note = Você joga agora. Os amigos têm um dia para jogar os mesmos nove buracos.
friends-expected = Amigos a desafiar
race-coach = Enfrentar o mestre agora
add-coach = Dar um lugar ao mestre
strength-gentle = Gentil
strength-steady = Firme
strength-sharp = Astuto
code-field = Tem o código de um amigo?
code-open = Abrir
recent = Suas últimas disputas
heading =
    { $kind ->
        [table] Mesa de { $game }
        [leisure] Desafio de { $game }
       *[live] Corrida de { $game }
    }
heading-round =
    { $kind ->
        [leisure] Desafio: { $course }
       *[live] Rodada: { $course }
    }
recent-match = { $heading }, { $day }

invited = { $host } convida você.
join = Ocupar um lugar
no-account = Não é preciso ter conta. Os outros jogadores veem seu nome.
no-match = Essa disputa não existe

invite-title = Convidar amigos
invite-text = Jogue Longrun comigo. { $heading }
invite-share = Compartilhar o link
invite-picture = Código QR do link desta disputa
invite-steps = Ou dite o código. Os amigos o digitam em { $site }, em “Jogar com amigos”.
invite-done = Jogar
players = Jogadores
tag-you = você
tag-host = anfitrião
tag-coach = computador
tag-left = saiu
remove = Remover
remove-named = Remover { $name }
remove-title = Remover { $name }?
remove-text = Essa pessoa não poderá voltar a esta disputa.
start = Começar
waiting-for-host = Esperando { $host } começar.
take-over = Assumir como anfitrião
starting-in = Começa em
give-up-seat = Deixar meu lugar
leave-title = Deixar seu lugar?
leave-text = Os outros continuam sem você. Pode voltar pelo link enquanto houver lugar.
leave-text-host = O próximo jogador passa a ser o anfitrião. Você pode voltar pelo link enquanto houver lugar.

race-subtitle = Corrida
race-subtitle-timed =
    { $kind ->
        [leisure] Desafio · { $time }
       *[live] Corrida · { $time }
    }
time-left = faltam { $time }
time-ends = termina { $time }
clock-runs = O relógio está correndo: { $time }.
table-subtitle = Mesa
leave = Sair
standings = Placar
rivals = Os outros jogadores
progress = Faltam: { $cards } · { $score }
progress-hole = Buraco { $hole } · { $score }
progress-cleared = Limpou · { $score }
progress-finished = Terminou · { $score }
finish-warning = Sua pontuação fica como está, e você não pode continuar nesta corrida.
waiting-for-rivals = Você terminou. A classificação sai quando todos terminarem.
reconnecting = Reconectando. Nada se perde.
your-turn = Sua vez.
your-turn-title = Sua vez · Longrun
their-turn = Vez de { $name }.
their-turn-after = Vez de { $name }. Última jogada: { $move }.
skip = Pular
end-table-warning = Isto encerra a partida para todos na mesa.
table-won = A mesa venceu, com { $score }.
table-lost = A partida terminou, com { $score }.

shared-win = Vitória dividida
winner = { $name } venceu
column-place = Lugar
column-player = Jogador
column-left = Faltam
hole-done = Fim
card-of = Cartão de
column-score = Pontos
column-wins = Vitórias
par = Par
par-inexact = Melhor achado
graph = A pontuação após cada jogada
compare = Comparar com
parted-at-once = A primeira jogada já foi diferente: você escolheu { $mine }, e { $name }, { $theirs }.
parted =
    Você e { $name } fizeram { $count ->
        [1] a mesma primeira jogada
       *[other] as mesmas { $count } primeiras jogadas
    }. Depois, com { $waste } no descarte, você escolheu { $mine }, e { $name }, { $theirs }.
never-parted = Você e { $name } fizeram exatamente as mesmas jogadas.
stopping = parar
review-theirs = Analisar essa partida
rematch = Revanche
rematch-ready = A revanche está pronta.
rematch-join = Entrar na revanche

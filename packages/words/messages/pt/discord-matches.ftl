command-race = Abra uma corrida: todos jogam a mesma mão, em privado
command-join = Traga para este canal uma corrida, rodada ou mesa da web
command-pings = Escolha se as mesas avisam quando é a sua vez
command-daily-post = Publique os resultados do servidor quando cada diária fechar (Gerenciar servidor)
option-pace = Por padrão, ao vivo
pace-live = Ao vivo: dez minutos
pace-leisure = Sem pressa: em até um dia
option-match-code = O código de nove letras ou o link
option-pings = True para receber avisos
option-daily-post = True para publicar, False para parar
option-channel = Por padrão, este canal

button-web = Jogar na web
button-board = Ver meu tabuleiro
button-coach = Chamar o mestre
button-remove = Remover jogador
remove-whom = Quem você quer remover?
remove-nobody = Ninguém mais se sentou ainda.
remove-done = Você removeu { $name }.
footer-code = Código { $code }
starts = As cartas são dadas { $when }.
ends = Termina { $when }, ou quando todos acabarem.
ends-at-leisure = Termina { $when }, ou quando { $count } tiverem jogado.
board-hint = Toque em **Ver meu tabuleiro** para jogar. Só você vê suas cartas.
wins =
    { $count ->
        [1] 1 vitória
       *[other] { $count } vitórias
    }
take-over = Se a pessoa saiu, toque de novo { $when } para assumir.
open-another-race = Abra outra com `/solitaire corrida`.
not-shared = Esta é a partida individual de alguém, e ninguém mais pode entrar.

ping = { $user }, é a sua vez na mesa.
button-no-pings = Parar de me avisar
pings-on = As mesas vão avisar quando for a sua vez.
pings-off = As mesas não vão avisar você. `/solitaire avisos ativar: True` reativa os avisos.

daily-post-on = Quando cada diária fechar, vou publicar os resultados deste servidor em { $channel }. Lá preciso das permissões Ver canal e Enviar mensagens.
daily-post-off = Não vou publicar os resultados da diária.
daily-post-needs-server = Isto só funciona em um servidor que adicionou o Longrun.
daily-post-needs-manager = Só um membro com a permissão Gerenciar servidor pode mudar isso.
daily-post-needs-token = Este Longrun ainda não pode publicar sozinho. Quem o administra precisa fornecer o segredo DISCORD_TOKEN.
daily-post-title = A diária de { $date }
daily-post-par = par { $score }
daily-post-more = e mais { $count }
daily-post-streak =
    { $count ->
        [1] Série deste servidor: 1 dia
       *[other] Série deste servidor: { $count } dias
    }
button-today = { $game } de hoje

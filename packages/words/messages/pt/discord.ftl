command = Paciências Tri Peaks e Golf
command-play = Comece uma partida só sua
command-table = Abra uma mesa em que o canal se reveza
command-daily = Jogue a mão de hoje, em privado
command-leaderboard = Veja como este servidor se saiu na diária
command-resume = Mostre de novo o tabuleiro da sua partida em andamento
command-stats = Veja suas vitórias e recordes
command-rules = Leia como jogar e pontuar
command-link = Seja o mesmo jogador aqui e na web
command-forget-me = Apague tudo o que está guardado sobre você, aqui e na web
option-variant = Qual jogo (padrão: { $game })
option-deal = O número de uma mão, como 617
option-jokers = Quantos curingas (padrão: o normal do jogo)
option-winnable = Dar uma mão que tenha solução (padrão: sim)
option-difficulty = A dificuldade da mão com solução (padrão: qualquer)
option-private = Mostrar a partida só para você (padrão: não)
option-public = Mostrar para o canal (padrão: não)
option-layout = O nome de um buraco ou um desenho: # é carta, . é espaço e / separa as fileiras
option-facedown = Se as cartas cobertas ficam viradas para baixo
option-kings = O que pode ir sobre um rei, e onde um rei pode ir
option-scoring = Como a partida é pontuada
option-choice = { $name }: { $note }
option-day = Qual diária, ou as de uma semana ou mês (padrão: a de hoje)
option-code = O código da página web (padrão: receber um para digitar lá)
today = Hoje
yesterday = Ontem

fault = Algo falhou do meu lado. Sua partida está como foi guardada pela última vez: tente de novo daqui a pouco.
too-fast = Foi muita coisa de uma vez, então nada foi feito. Tente de novo em um minuto.
dailies-off = Aqui não há diárias: quem administra este bot não as configurou.
unknown-command = Não conheço esse comando. Tente `/solitaire jogar`.
unknown-button = Não conheço esse botão. Tente `/solitaire continuar`.
unknown-game = Essa partida já não está guardada. Comece uma com `/solitaire jogar`.
for-someone-else = Essa pergunta era para outra pessoa.
start-your-own = Comece a sua com `/solitaire jogar`.
not-yours = Essa partida é de outra pessoa.
open-another-table = Abra outra mesa com `/solitaire mesa`.
try-again = Tente de novo { $when }.
only-host-ends = Só o anfitrião, { $name }, ou um membro que possa gerenciar mensagens pode encerrar esta mesa.
only-for = Isso só vale para { $games }.
jokers-offered =
    { $most ->
        [0] { $game } é jogado sem curinga.
        [1] { $game } é jogado sem curinga ou com um.
       *[unlimited] { $game } é jogado sem curinga, com um ou com curingas sem limite.
    }
deal-or-winnable = O número da mão fixa as cartas, então indique `mão` ou `com-solução`, não os dois.
difficulty-alone = A dificuldade já escolhe uma mão com solução, então não indique `mão` nem `com-solução`.
table-needs-server = Uma mesa precisa de um canal de servidor. Aqui, tente `/solitaire jogar`.
leaderboard-needs-server = Cada servidor tem sua classificação, então peça-a em um servidor.
nothing-to-resume = Você não tem partida em andamento. Comece uma com `/solitaire jogar`.
finish-daily-first = Termine a diária primeiro.
already-shared = Você já compartilhou este resultado aqui.

someone = Alguém
owner = Partida de **{ $name }**
figure-score = Pontos **{ $points }**
figure-strokes = Tacadas **{ $strokes }**
figure-run = Sequência **{ $count }**
figure-next = Próxima carta **{ $worth }**
figure-stock = Monte **{ $count }**
figure-jokers =
    { $count ->
        [unlimited] Curingas **sem limite**
       *[other] Curingas **{ $count }**
    }
figure-cards-left = Cartas restantes **{ $count }**
figure-share = {"**"}{ SHARE($share) }** do par
stuck =
    { $ways ->
        [both] Nada serve, e não há o que comprar. Você pode jogar um curinga, desfazer ou parar aqui.
        [joker] Nada serve, e não há o que comprar. Você pode jogar um curinga ou parar aqui.
        [undo] Nada serve, e não há o que comprar. Você pode desfazer ou parar aqui.
       *[none] Esta partida chegou ao limite de jogadas.
    }
footer-winnable = Mão com solução
footer-retry = Repetição: não conta
notice-earlier-board = Esse botão era de um tabuleiro anterior, então nada foi jogado. A partida agora está assim.
notice-drawn =
    { $count ->
        [1] Você comprou { $cards }.
       *[other] Você comprou { $count } cartas: { $cards }.
    }
notice-dealt = A próxima partida começou. Se não vir o tabuleiro, use `/solitaire continuar`.
notice-skipped = { $name } perdeu a vez.
notice-yesterday = Você começou esta diária ontem. Termine-a e depois peça a de hoje.

turn = Vez de **{ $name }**. Comprar passa a vez.
table-empty = A mesa está vazia. Toque em **Entrar** para assumi-la.
more-who-left =
    e mais { $count } que { $count ->
        [1] saiu
       *[other] saíram
    }
table-rules-title = Na mesa
table-rules = Cada vez é uma sequência. Comprar passa a vez, e um curinga a mantém. Os pontos são de quem jogou, não é possível desfazer, e todos vencem ou perdem juntos.
other-games = Outros jogos: { $games }

button-priced = { $label } { $price }
button-more-cards = Mais cartas
button-no-card = Nenhuma serve
button-draw = Comprar ({ $count })
button-until = Comprar até uma servir
button-until-priced = Comprar até uma servir, { $price } cada
button-review = Analisar na web
button-resign = Desistir
button-join = Entrar
button-skip = Pular jogador ausente
button-end-table = Encerrar mesa

ask-retry = Desistir desta partida e repetir a mão?
ask-new = Desistir desta partida por uma nova mão?
ask-end-table = Encerrar esta partida para todos na mesa?
ask-kept = Nada mudou. Continue jogando.
ask-done =
    { $action ->
        [retry] A mão recomeça.
        [new] A nova mão está no tabuleiro.
       *[resign] A partida terminou.
    }
ask-too-late = A partida avançou desde que perguntei, então a deixei como está.

end-won = 🏆 **Mesa limpa!**
end-lost =
    { $count ->
        [1] {"**"}Fim de jogo**: sobrou 1 carta.
       *[other] {"**"}Fim de jogo**: sobraram { $count } cartas.
    }
end-line = { $label }: **{ $points }**
end-line-counted = { $label } ({ $count }): **{ $points }**
end-longest-run = Maior sequência: { $count }
end-par = O par é { $score }.
end-par-for-win = O par é { $score }, com vitória.
end-par-inexact = Não se sabe o par ao certo; a melhor linha encontrada faz { $score }.
end-moment = Jogada { $number }: { $verdict }

daily-closes = Esta diária fecha { $when }.
daily-everywhere = É a mesma mão para todos, e a mesma tentativa aqui e na web se você usar `/solitaire vincular`.
result-won = {"**"}{ $name }** limpou a mesa 🏆
result-lost =
    { $count ->
        [1] {"**"}{ $name }** deixou 1 carta
       *[other] {"**"}{ $name }** deixou { $count } cartas
    }
result-streak = { $count } dias seguidos
result-footer = Jogue com /solitaire diária
leaderboard-nobody-yet = Ninguém daqui terminou ainda. Saia na frente com `/solitaire diária`.
leaderboard-nobody = Ninguém daqui jogou.
leaderboard-players =
    { $count ->
        [1] 1 jogador neste servidor
       *[other] { $count } jogadores neste servidor
    }

stats-none = Você ainda não terminou nenhuma partida. Comece uma com `/solitaire jogar`.
stats-of = Partidas de **{ $name }**
stats-none-of = Nenhuma terminada ainda.
stats-won = Venceu **{ $won }** de **{ $played }**
stats-daily-streak = Série de diárias **{ $current }** (melhor: { $best })
stats-tables = Mesas vencidas: **{ $won }** de **{ $played }**
stats-more-kinds =
    { $count ->
        [1] E mais 1 tipo de jogo.
       *[other] E mais { $count } tipos de jogo.
    }
stats-lost = { $score } (derrota)

link-title = O Discord e a web
link-code = Na página web, abra o menu, escolha **Jogar em outro aparelho**, depois **Tenho um código**, e digite:
link-code-warning = Ele funciona uma só vez e expira { $when }. Quem o digitar joga como você, então não o passe a ninguém.
link-other-way = Se for a página a mostrar um código, use `/solitaire vincular` com esse `código`.
link-joined = Você é o mesmo jogador aqui e na web, com uma só diária, uma só série e as mesmas estatísticas.
link-name-hidden = Fora dos seus servidores do Discord, você é **{ $name }**. Seu nome do Discord não aparece lá.
link-name-shown = Fora dos seus servidores do Discord, você aparece com seu nome do Discord, **{ $name }**.
link-show-name = Mostrar lá meu nome do Discord
link-hide-name = Ocultar lá meu nome do Discord
link-unlink = Desvincular
link-bad-code = Isso não é um código. Um código é como `K7QM-3XPD`, e a página web o mostra em **Jogar em outro aparelho**.
link-unknown-code = Esse código está errado, já foi usado ou tem mais de dez minutos. Peça outro na página web.
link-taken = Esse jogador está vinculado a outra conta do Discord. Desvincule-o primeiro na página web.
link-alone = Você não tem vínculo com nenhum jogador na web.
unlink-title = Desvincular da web?
unlink-warning = Suas partidas, série e estatísticas ficam com seu jogador na web, e aqui você começa do zero. Pode vincular de novo depois.
unlink-keep = Manter o vínculo
unlink-done = Vínculo desfeito. Suas partidas estão com seu jogador na web.

forget-title = Apagar seus dados?
forget-warning = Isto apaga suas partidas, estatísticas, séries e classificações em toda parte: em todos os servidores e, se estiverem vinculados, na web e em todos os seus aparelhos. Tira você de todas as mesas e não pode ser desfeito. As mensagens já publicadas ficam nos canais.
forget-keep = Manter meus dados
forget-erase = Apagar tudo
forget-done = Tudo o que estava guardado sobre você foi apagado, em toda parte.
forget-kept = Nada foi apagado.

alt-won = { $game }, vitória. A mesa está limpa. Pontos: { DIGITS($score) }.
alt-won-strokes = { $game }, vitória. A mesa está limpa. Tacadas: { $strokes }.
alt-opening = { $game }. { $waste }.
alt-over = A partida terminou.
alt-any-card = Qualquer carta livre pode ser jogada.
alt-stock = Monte: { $count }.
alt-progress =
    { $count ->
        [1] Pontos: { DIGITS($score) }, sequência de { $run }, resta 1 carta.
       *[other] Pontos: { DIGITS($score) }, sequência de { $run }, restam { $count } cartas.
    }
alt-progress-strokes =
    { $count ->
        [1] Tacadas: { $strokes }, sequência de { $run }, resta 1 carta.
       *[other] Tacadas: { $strokes }, sequência de { $run }, restam { $count } cartas.
    }
alt-column = Coluna { $number }: { $card }.
alt-column-covering = Coluna { $number }: { $card }, depois { $ranks }.
alt-tips = Fileira 1, os topos: { $cards }.
alt-row = Fileira { $number }: { $cards }.
alt-covered = { $rank } por baixo
alt-hidden = oculta
alt-gap = vazio

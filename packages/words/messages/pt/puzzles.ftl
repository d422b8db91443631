title = Vença daqui
numbered = Enigma { DIGITS($number) }
daily = Enigma do dia
rules =
    { $kings ->
        [wrap] { $game }: rei e ás se ligam
       *[stop] { $game }: rei e ás não se ligam
    }
estimate = Dificuldade estimada
rating = Seu nível

goal = Limpe a mesa. Só uma primeira jogada vence.
right-so-far = Certo até aqui. Ainda é possível vencer.
solved-first = Resolvido de primeira.
solved-later = Resolvido. Só a primeira tentativa conta.
missed = Depois de { $move } não há como vencer.
stranded = Já não é possível jogar { $card }.
best-leaves =
    { $count ->
        [1] Venha o que vier, sobra pelo menos uma carta.
       *[other] Venha o que vier, sobram pelo menos { $count } cartas.
    }
dead-end =
    { $count ->
        [1] Nada mais serve, e sobra 1 carta.
       *[other] Nada mais serve, e sobram { $count } cartas.
    }
step-draw = comprar
way-to-win = Para vencer: { $line }.
way-begins = Para vencer, comece assim: { $line }.
stock-in-order =
    { $count ->
        [0] Não há mais cartas no monte.
       *[other] Monte, a partir da próxima carta: { $cards }.
    }

retry = Tentar de novo
solution = Solução

command = O enigma de hoje: todas as cartas à vista, e só uma jogada vence
best-way-on = A imagem mostra o fim da melhor continuação: { $line }.
figure-estimate = Dificuldade de cerca de **{ $difficulty }** (estimativa)
figure-rating = Seu nível **{ $rating }**
figure-change = { SIGNED($change) } com este enigma
tried-before = Você já fez neste a tentativa que conta.
more-on-web = Mais enigmas

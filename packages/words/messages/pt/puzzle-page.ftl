intro = Todas as cartas estão à vista, até as do monte. Só uma primeira jogada vence, e não é a que inicia a maior sequência.
rated = Próximo enigma
rated-is = Escolhido para o seu nível
daily-is =
    { $result ->
        [solved] Resolvido hoje. Amanhã tem outro
        [missed] Tentado hoje. Amanhã tem outro
       *[untried] O mesmo para todos hoje
    }
streak = Série
streak-is =
    { $length ->
        [0] Cada vez mais difícil, até o primeiro erro
       *[other] Continue sua série de { $length }
    }
solved-count = Resolvidos de primeira
solved-of = { $solved } de { $tried }
best-streak = Melhor série
first-try-counts =
    { $settled ->
        [true] Só a primeira tentativa em cada enigma conta para o seu nível.
       *[false] Só a primeira tentativa em cada enigma conta. Seu nível muda depressa no início e depois se estabiliza.
    }
estimate-means = A dificuldade de um enigma é uma estimativa: vem das formas de jogá-lo, e não dos resultados dos jogadores.
share = Compartilhar este enigma

finding = Procurando um enigma…
in-a-row = Seguidos
streak-over = Série final
waste = Descarte
next-draw = Comprar
later-draws = Depois
draw-card = Comprar { $card }
later-cards = Depois, no monte: { $cards }
drawn-in-order = O monte é comprado em ordem, a partir da esquerda.
why = Ver por quê
replay = Repetir
next = Próximo
new-streak = Nova série

reveal-title = Mostrar a solução?
reveal-rated = Este enigma vai contar como erro para o seu nível.
reveal-streak = Este enigma vai contar como erro para o seu nível, e sua série vai terminar.
reveal-yes = Mostrar
reveal-no = Pensar mais

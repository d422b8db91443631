introduction = Nove desenhos, um após o outro. Cada carta que sobra é uma tacada, e vence quem der menos.
best = Seu recorde: { $best }
play = Jogar uma rodada
new = Nova rodada
with-friends = Com amigos
continue = Continuar no buraco { $hole }
continue-course = Continuar: { $course }, buraco { $hole }

subtitle = Buraco { $hole } de { $holes } · { $remark }
practice = treino
so-far = Até aqui
scores = Cartão
stuck = Nada serve, e o monte acabou.
finish = Terminar este buraco
finish-title = Terminar este buraco?
finish-text = Ele vai para o seu cartão com { $strokes }, e você não poderá voltar a ele.
hole-cleared = Buraco { $hole } limpo: { $strokes }.
hole-finished = Buraco { $hole } terminado: { $strokes }.
next-hole = Próximo buraco
back-to-table = Voltar à mesa

scorecard = Cartão
everyone = As tacadas de todos
hole-number = Tacadas no buraco { $hole }
column-hole = Buraco
column-par = Par
column-coach = Mestre
column-you = Você
column-player = Jogador
column-total = Total
at-most = ≤{ $strokes }
review-hole = Analisar o buraco { $hole }, { $name }
legend = O par é o melhor que as cartas permitiam. O mestre joga limpo: só vê o que você vê.
legend-minus = Limpar um buraco desconta uma tacada por carta que sobra no monte.
legend-ring = Um círculo indica que você superou o mestre ou fez o par.
legend-review = Escolha um buraco terminado para analisá-lo.
share = Compartilhar esta rodada
again = Jogar de novo
give-up = Desistir
give-up-title = Desistir desta rodada?
give-up-text = Sua rodada no campo { $course } termina no buraco { $hole } e não pode ser retomada.
give-up-yes = Desistir da rodada
given-up = Você desistiu desta rodada.
practice-note = Você já viu estas cartas, então esta rodada é um treino e não vale recorde.
helped-note = Com dica, esta rodada não vale recorde.

strokes-unit =
    { $count ->
        [0] tacadas
        [one] tacada
       *[other] tacadas
    }
marks-pending = Calculando as tacadas do mestre e o par…
beat-coach = Você venceu o mestre por { $by }.
behind-coach =
    { $by ->
        [0] Você empatou com o mestre.
       *[other] O mestre venceu você por { $by }.
    }
against-both = { $sentence } Você ficou { $par }.
best-alone = Esse é seu recorde aqui, e a marca a bater.
best-stands = Seu recorde aqui é { $best }.
best-equalled = Isso iguala seu recorde aqui.
best-beaten = Novo recorde aqui; o anterior era { $best }.
this-week = Rodada desta semana

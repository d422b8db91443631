title = Calendário
first-weekday = 7
month-before = Mês anterior
month-after = Mês seguinte
day =
    { $day }: { $met } de 3 desafios cumpridos, { $dailies ->
        [1] { $dailies } diária jogada
       *[other] { $dailies } diárias jogadas
    }
legend = Um ponto é um desafio cumprido; uma estrela, uma diária jogada. Tudo conta para a medalha do mês, não importa quando você jogue. Escolha qualquer dia.
medal =
    { $medal ->
        [bronze] Bronze de { $month }
        [silver] Prata de { $month }
        [gold] Ouro de { $month }
       *[none] A medalha de { $month }
    }
towards =
    { $medal ->
        [bronze] Você tem { $count }. O bronze vem com { $needs }.
        [silver] Você tem { $count }. A prata vem com { $needs }.
       *[gold] Você tem { $count }. O ouro vem com { $needs }.
    }
done = Você tem { $count }, entre desafios e diárias.

making = Preparando o desafio…
begun = Iniciado
dailies = Diárias de hoje
past-dailies = Diárias do dia, sem classificação
played = Jogada

subtitle = { $level } · { $which }
goals = Metas
start-over = Reiniciar
start-over-title = Reiniciar este desafio?
try-costs-nothing = Esta tentativa termina, sem prejuízo nenhum. Você pode tentar de novo quando quiser.
watching = Uma forma de cumprir a meta.
only-watching = Você está só assistindo. Escolha “Tentar de novo” para jogar.
stop-watching = Voltar à minha tentativa
day-met =
    { $count ->
        [1] O primeiro dos três do dia.
        [2] Dois dos três do dia.
       *[other] Os três do dia estão feitos. Muito bem!
    }
next-challenge = Próximo desafio
share = Compartilhar

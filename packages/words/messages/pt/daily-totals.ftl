choose = Classificação por
choice-day = Dia
choice-week = Semana
choice-month = Mês
title-week = Diárias da semana de { $when }
title-month = Diárias de { $when }
earlier-week = Semana anterior
later-week = Semana seguinte
earlier-month = Mês anterior
later-month = Mês seguinte
rule = Cada diária vale até { $most } pontos: o percentual de jogadores do dia que você igualou ou superou. Somam-se os seus { $days } melhores dias.
points = Pontos
days =
    { $count ->
        [1] 1 dia
       *[other] { $count } dias
    }
nobody = Ninguém terminou uma diária nestes dias.

this-week = Soma das diárias desta semana
last-week = Soma das diárias da semana passada
this-month = Soma das diárias deste mês
last-month = Soma das diárias do mês passado

par-pending = Calculando o par…
par-failed = Não foi possível calcular o par.
par-not-exact = A melhor pontuação encontrada para esta mão é { $score }.
par-is-a-win = Esta mão tem solução. O par, a melhor vitória possível, é { $score }.
par = O par, o máximo que esta mão permite, é { $score }.
not-counted = Repetições e treinos não contam nas suas estatísticas.
helped = Você jogou com ajuda: conta, também para a sua série, mas não vale recorde de pontos, sequência ou tempo.
share = Compartilhar

title = Histórico
won-with = Vitória, { $score }
lost-with = Derrota, { $score }
share = { SHARE($share) } do par
daily = { $day } · diária
unverified = { $day } · diária, de um arquivo
helped = { $day } · com ajuda
practice = { $day } · treino
review = Analisar
more = Ver mais

export = Exportar
import = Importar
checking = Verificando o arquivo…
added =
    { $added ->
        [1] 1 partida adicionada.
       *[other] { $added } partidas adicionadas.
    }
added-some =
    { $known ->
        [1] { added } Você já tinha 1 partida.
       *[other] { added } Você já tinha { $known } partidas.
    }
refused = { $cause } Nada foi alterado.
unreadable = Não foi possível ler este arquivo.
too-big = Este arquivo passa do limite de { $megabytes } MB.
not-json = Este arquivo não foi exportado pelo Longrun, ou está cortado: não é um JSON completo.
not-an-export = Este arquivo não foi exportado pelo Longrun.
newer-file = Este arquivo é de um Longrun mais recente. Atualize e depois importe-o.
no-games = Este arquivo não tem lista de partidas.
damaged-game = A partida { $number } do arquivo está danificada. { $cause }
bad-entry = Não é uma partida.
bad-field = O campo “{ $field }” está ausente ou errado.
unfinished = Ela não está terminada.
impossible = As regras não permitem esse resultado.

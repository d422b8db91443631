title = Historial
won-with = Ganada, { $score }
lost-with = Perdida, { $score }
share = { SHARE($share) } del par
daily = { $day } · diaria
unverified = { $day } · diaria, de un archivo
helped = { $day } · con ayuda
practice = { $day } · práctica
review = Analizar
more = Ver más

export = Exportar
import = Importar
checking = Revisando el archivo…
added =
    { $added ->
        [one] Se añadió 1 partida.
       *[other] Se añadieron { $added } partidas.
    }
added-some =
    { $known ->
        [one] { added } Ya tenías 1 partida.
       *[other] { added } Ya tenías { $known } partidas.
    }
refused = { $cause } No se cambió nada.
unreadable = No se pudo leer este archivo.
too-big = Este archivo supera el límite de { $megabytes } MB.
not-json = No es un archivo exportado de Longrun, o está cortado: no es un JSON completo.
not-an-export = No es un archivo exportado de Longrun.
newer-file = Este archivo es de un Longrun más reciente. Actualiza y luego impórtalo.
no-games = Este archivo no tiene lista de partidas.
damaged-game = La partida { $number } del archivo está dañada. { $cause }
bad-entry = No es una partida.
bad-field = Su campo «{ $field }» falta o es incorrecto.
unfinished = No está terminada.
impossible = Las reglas no permiten su resultado.

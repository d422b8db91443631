title = Estadísticas
played = Partidas
won = Ganadas
win-rate = % de victorias
win-streak = Racha actual
best-streak = Mejor racha
best-score = Mejor puntuación
fewest-strokes = Menos golpes
best-time = Mejor tiempo
longest-run = Serie más larga
share-of-par = % del par
over-par = Sobre el par
none = –
mean-of =
    { $played ->
        [one] media de { $count } de 1 partida
       *[other] media de { $count } de { $played } partidas
    }
losses-have-no-share = Una partida perdida de { $variant } no tiene porcentaje del par si el reparto se podía ganar, así que esas derrotas no entran en la media.
totals =
    { $played ->
        [one] En total: 1 partida jugada; ganadas: { $won }.
       *[other] En total: { $played } partidas jugadas; ganadas: { $won }.
    }
what-counts = Los reintentos y las prácticas no cuentan. Las partidas con ayuda sí, también para las rachas, pero no marcan récord de puntos, tiempo ni serie.
kind = { $variant }: { $options }
numbered = { $kind }, n.º { $number }
choose-kind = Juego y opciones
loading = Cargando…
empty = Termina una partida y aparecerá aquí con su análisis.

chart = Evolución del porcentaje del par
accuracy-chart = Evolución de la precisión
accuracy-pending =
    { $count ->
        [one] Calculando la precisión de 1 partida más…
       *[other] Calculando la precisión de { $count } partidas más…
    }
games-to-a-point = { $count } partidas por punto
chart-points = De más antigua a más reciente: { $shares }
chart-lost = perdida
chart-share-lost = proporción de derrotas
point-lost = { SHARE($share) } (perdida)
point-partly-lost = { SHARE($share) } ({ SHARE($lost) } de derrotas)

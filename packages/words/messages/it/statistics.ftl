title = Statistiche
played = Giocate
won = Vinte
win-rate = % di vittorie
win-streak = Serie attuale
best-streak = Serie migliore
best-score = Miglior punteggio
fewest-strokes = Meno colpi
best-time = Miglior tempo
longest-run = Scala più lunga
share-of-par = % del par
over-par = Sopra il par
none = –
mean-of =
    { $played ->
        [one] media di { $count } su 1 partita
       *[other] media di { $count } su { $played } partite
    }
losses-have-no-share = Una partita persa a { $variant } non ha una percentuale del par se la mano si poteva vincere, quindi queste sconfitte non entrano nella media.
totals =
    In tutto: { $played ->
        [one] 1 partita giocata
       *[other] { $played } partite giocate
    }, { $won ->
        [one] { $won } vinta
       *[other] { $won } vinte
    }.
what-counts = Le mani rigiocate e gli allenamenti non contano. Le partite con aiuti contano, anche per le serie, ma non valgono come record di punti, tempo o scala.
kind = { $variant }: { $options }
numbered = { $kind }, n. { $number }
choose-kind = Gioco e opzioni
loading = Caricamento…
empty = Concludi una partita e la troverai qui con la sua analisi.

chart = Percentuale del par nel tempo
accuracy-chart = Precisione nel tempo
accuracy-pending =
    { $count ->
        [one] Calcolo la precisione di 1 altra partita…
       *[other] Calcolo la precisione di altre { $count } partite…
    }
games-to-a-point = { $count } partite per punto
chart-points = Dalla più vecchia: { $shares }
chart-lost = persa
chart-share-lost = quota di partite perse
point-lost = { SHARE($share) } (persa)
point-partly-lost = { SHARE($share) } ({ SHARE($lost) } perse)

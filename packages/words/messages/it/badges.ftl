title = Distintivi
earned = Ottenuti: { $count } su { $all }
to-earn = Da ottenere
earned-on = Ottenuto il giorno { $day }
progress = Finora { $progress } su { $target }
progress-share = Il meglio finora: { SHARE($share) }
new =
    { $count ->
        [one] Nuovo distintivo
       *[other] Nuovi distintivi
    }
what-counts = I distintivi vengono dalle tue partite concluse, anche vecchie o importate. Le mani rigiocate e gli allenamenti non ne danno. Una partita con un aiuto conta, tranne dove il distintivo dice «senza aiuti».

first-win = Prima vetta
first-win-how = Vinci una partita.
ten-wins = Escursionista
ten-wins-how = Vinci { $count } partite.
hundred-wins = Corona dei monti
hundred-wins-how = { ten-wins-how }
no-net = Bagaglio leggero
no-net-how = Vinci senza aiuti, con jolly e annullamento disattivati.
short-run = Di buon passo
short-run-how = Fai una scala di { $count } senza aiuti, in un gioco con il mazzo.
middle-run = A gonfie vele
middle-run-how = { short-run-how }
long-run = La grande scala
long-run-how = { middle-run-how }
short-streak = Tripletta
short-streak-how = Vinci { $count } partite di fila.
long-streak = Fiamma viva
long-streak-how = { short-streak-how }
near-par = A un soffio
near-par-how = Vinci con almeno { $count }% del par, senza aiuti.
par = Impeccabile
par-how = Vinci con il par, il massimo che la mano consente, senza aiuti.
coach = Dieci e lode
coach-how = Supera una sfida in cui devi battere il maestro.
first-daily = Aurora
first-daily-how = Concludi una partita del giorno.
daily-week = Sette giorni
daily-week-how = Concludi una partita del giorno per { $count } giorni di fila.
many-dailies = Pieno sole
many-dailies-how = Concludi { $count } partite del giorno.
some-games = Giramondo
some-games-how = Vinci a { $count } giochi diversi, con le loro regole.
every-game = Mazzo completo
every-game-how = Vinci a tutti e { $count } i giochi, con le loro regole.
first-round = Nove buche
first-round-how = Concludi un giro individuale, senza aiuti.
every-course = Grand Tour
every-course-how = Concludi tutti e { $count } i percorsi in un giro individuale, senza aiuti.
first-challenge = Sfidante
first-challenge-how = Supera una sfida, a qualsiasi tentativo.
many-challenges = Fuoriclasse
many-challenges-how = Supera { $count } sfide.

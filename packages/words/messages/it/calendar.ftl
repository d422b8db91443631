title = Calendario
first-weekday = 1
month-before = Mese precedente
month-after = Mese successivo
day =
    { $day }: sfide superate { $met } su 3, { $dailies ->
        [one] { $dailies } partita del giorno giocata
       *[other] { $dailies } partite del giorno giocate
    }
legend = Un punto è una sfida superata, una stella una partita del giorno giocata. Tutto conta per la medaglia del mese, in qualunque momento giochi. Scegli un giorno.
medal =
    { $medal ->
        [bronze] Bronzo di { $month }
        [silver] Argento di { $month }
        [gold] Oro di { $month }
       *[none] La medaglia di { $month }
    }
towards =
    { $medal ->
        [bronze] Sei a { $count }. Il bronzo arriva a { $needs }.
        [silver] Sei a { $count }. L’argento arriva a { $needs }.
       *[gold] Sei a { $count }. L’oro arriva a { $needs }.
    }
done = Sei a { $count }, tra sfide e partite del giorno.

making = Preparo la sfida…
begun = Iniziata
dailies = Le partite di oggi
past-dailies = Le partite del giorno, fuori classifica
played = Giocata

subtitle = { $level } · { $which }
goals = Obiettivi
start-over = Da capo
start-over-title = Ricominciare questa sfida?
try-costs-nothing = Questo tentativo finisce, senza alcuna penalità. Puoi riprovare quando vuoi.
watching = Un modo per raggiungere l’obiettivo.
only-watching = Stai solo guardando. Scegli «Riprova» per giocare.
stop-watching = Torna al mio tentativo
day-met =
    { $count ->
        [1] La prima delle tre del giorno.
        [2] Due delle tre del giorno.
       *[other] Tutte e tre le sfide del giorno. Ben fatto!
    }
next-challenge = Prossima sfida
share = Condividi

command-race = Apri una gara: tutti giocano la stessa mano, in privato
command-join = Porta in questo canale una gara, un giro o un tavolo dal web
command-pings = Scegli se i tavoli ti avvisano quando tocca a te
command-daily-post = Pubblica i risultati del server a ogni fine giornata (Gestire il server)
option-pace = Predefinito: in diretta
pace-live = In diretta: dieci minuti
pace-leisure = Con calma: entro un giorno
option-match-code = Il codice di nove lettere, o il link
option-pings = True per ricevere gli avvisi
option-daily-post = True per pubblicare, False per smettere
option-channel = Predefinito: questo canale

button-web = Gioca sul web
button-board = Mostra le mie carte
button-coach = Aggiungi il maestro
button-remove = Rimuovi un giocatore
remove-whom = Chi vuoi rimuovere?
remove-nobody = Nessun altro ha ancora un posto.
remove-done = Hai rimosso { $name }.
footer-code = Codice { $code }
starts = Si danno le carte { $when }.
ends = Finisce { $when }, o quando tutti hanno concluso.
ends-at-leisure = Finisce { $when }, o quando hanno giocato in { $count }.
board-hint = Premi **Mostra le mie carte** per giocare. Le vedi solo tu.
wins =
    { $count ->
        [one] 1 vittoria
       *[other] { $count } vittorie
    }
take-over = Se non c’è più, premi di nuovo { $when } per subentrare.
open-another-race = Aprine un’altra con `/solitaire gara`.
not-shared = È la partita personale di qualcuno, e nessun altro può unirsi.

ping = { $user }, al tavolo tocca a te.
button-no-pings = Non avvisarmi più
pings-on = I tavoli ti avviseranno quando tocca a te.
pings-off = I tavoli non ti avviseranno. `/solitaire avvisi attiva: True` riattiva gli avvisi.

daily-post-on = Alla chiusura di ogni partita del giorno pubblicherò i risultati di questo server in { $channel }. Lì mi servono i permessi Visualizzare il canale e Inviare messaggi.
daily-post-off = Non pubblicherò i risultati della partita del giorno.
daily-post-needs-server = Funziona solo in un server che ha aggiunto Longrun.
daily-post-needs-manager = Può cambiarlo solo un membro con il permesso Gestire il server.
daily-post-needs-token = Questo Longrun non può ancora pubblicare da solo. Chi lo gestisce deve dargli il segreto DISCORD_TOKEN.
daily-post-title = La partita del giorno { $date }
daily-post-par = par { $score }
daily-post-more =
    e { $count ->
        [one] { $count } altro
       *[other] altri { $count }
    }
daily-post-streak =
    { $count ->
        [one] Serie di questo server: 1 giorno
       *[other] Serie di questo server: { $count } giorni
    }
button-today = { $game } di oggi

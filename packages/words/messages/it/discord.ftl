command = I solitari Tri Peaks e Golf
command-play = Inizia una partita tutta tua
command-table = Apri un tavolo dove il canale gioca a turno
command-daily = Gioca la mano di oggi, in privato
command-leaderboard = Guarda la classifica del server nella partita del giorno
command-resume = Mostra di nuovo le carte della tua partita in corso
command-stats = Guarda le tue vittorie e i tuoi record
command-rules = Leggi come si gioca e si fanno punti
command-link = Sii lo stesso giocatore qui e sul web
command-forget-me = Cancella tutti i tuoi dati, qui e sul web
option-variant = Quale gioco (predefinito: { $game })
option-deal = Il numero di una mano, come 617
option-jokers = Quanti jolly (predefinito: i soliti del gioco)
option-winnable = Dai una mano che si può vincere (predefinito: sì)
option-difficulty = La difficoltà della mano risolvibile (predefinito: qualsiasi)
option-private = Mostra la partita solo a te (predefinito: no)
option-public = Mostrale al canale (predefinito: no)
option-layout = Il nome di una buca o un disegno: # è una carta, . un vuoto, / separa le file
option-facedown = Se le carte coperte stanno a faccia in giù
option-kings = Che cosa può andare su un re, e dove può andare un re
option-scoring = Come si contano i punti
option-choice = { $name }: { $note }
option-day = Quale giorno, settimana o mese (predefinito: oggi)
option-code = Il codice della pagina web (predefinito: ricevine uno da scrivere lì)
today = Oggi
yesterday = Ieri

fault = Qualcosa è andato storto da parte mia. La partita è com’era all’ultimo salvataggio: riprova tra un momento.
too-fast = Troppe cose insieme, quindi non ho fatto nulla. Riprova tra un minuto.
dailies-off = Qui non ci sono partite del giorno: chi gestisce questo bot non le ha configurate.
unknown-command = Non conosco questo comando. Prova `/solitaire gioca`.
unknown-button = Non conosco questo pulsante. Prova `/solitaire riprendi`.
unknown-game = Quella partita non è più salvata. Iniziane una con `/solitaire gioca`.
for-someone-else = Quella domanda era per un’altra persona.
start-your-own = Inizia la tua con `/solitaire gioca`.
not-yours = Quella partita è di un’altra persona.
open-another-table = Apri un altro tavolo con `/solitaire tavolo`.
try-again = Riprova { $when }.
only-host-ends = Può chiudere questo tavolo solo chi lo ospita, { $name }, o un membro che può gestire i messaggi.
only-for = Vale solo per { $games }.
jokers-offered =
    { $most ->
        [0] { $game } si gioca senza jolly.
        [1] { $game } si gioca senza jolly o con uno.
       *[unlimited] { $game } si gioca senza jolly, con uno o con jolly illimitati.
    }
deal-or-winnable = Il numero della mano fissa le carte, quindi indica `mano` oppure `risolvibile`, non entrambi.
difficulty-alone = La difficoltà sceglie già una mano risolvibile, quindi ometti `mano` e `risolvibile`.
table-needs-server = Per un tavolo serve il canale di un server. Qui prova `/solitaire gioca`.
leaderboard-needs-server = Ogni server ha la sua classifica, quindi chiedila in un server.
nothing-to-resume = Non hai partite in corso. Iniziane una con `/solitaire gioca`.
finish-daily-first = Prima finisci la partita del giorno.
already-shared = Hai già condiviso qui questo risultato.

someone = Qualcuno
owner = Partita di **{ $name }**
figure-score = Punti **{ $points }**
figure-strokes = Colpi **{ $strokes }**
figure-run = Scala **{ $count }**
figure-next = Prossima carta **{ $worth }**
figure-stock = Mazzo **{ $count }**
figure-jokers =
    { $count ->
        [unlimited] Jolly **illimitati**
       *[other] Jolly **{ $count }**
    }
figure-cards-left = Carte rimaste **{ $count }**
figure-share = {"**"}{ SHARE($share) }** del par
stuck =
    { $ways ->
        [both] Niente da giocare né da pescare. Puoi usare un jolly, annullare o fermarti qui.
        [joker] Niente da giocare né da pescare. Puoi usare un jolly o fermarti qui.
        [undo] Niente da giocare né da pescare. Puoi annullare o fermarti qui.
       *[none] Questa partita ha raggiunto il limite di mosse.
    }
footer-winnable = Una mano risolvibile
footer-retry = Mano rigiocata: non conta
notice-earlier-board = Quel pulsante era di un momento precedente, quindi non ho giocato nulla. Ora la partita è così.
notice-drawn =
    { $count ->
        [one] Hai pescato { $cards }.
       *[other] Hai pescato { $count } carte: { $cards }.
    }
notice-dealt = La nuova partita è iniziata. Se non ne vedi le carte, usa `/solitaire riprendi`.
notice-skipped = { $name } ha saltato il turno.
notice-yesterday = Hai iniziato questa partita ieri. Finiscila, poi chiedi quella di oggi.

turn = Tocca a **{ $name }**. Chi pesca passa il turno.
table-empty = Il tavolo è vuoto. Premi **Unisciti** per prenderlo.
more-who-left =
    e { $count ->
        [one] { $count } altro che è uscito
       *[other] altri { $count } che sono usciti
    }
table-rules-title = Al tavolo
table-rules = Un turno è una scala. Chi pesca lo passa, chi gioca un jolly lo tiene. I punti vanno a chi muove, non si può annullare, e si vince o si perde insieme.
other-games = Altri giochi: { $games }

button-priced = { $label } { $price }
button-more-cards = Altre carte
button-no-card = Niente da giocare
button-draw = Pesca ({ $count })
button-until = Pesca finché serve
button-until-priced = Pesca finché serve, { $price } a carta
button-review = Analizza sul web
button-resign = Abbandona
button-join = Unisciti
button-skip = Salta chi è assente
button-end-table = Chiudi il tavolo

ask-retry = Abbandonare questa partita e rigiocare la mano?
ask-new = Abbandonare questa partita per una nuova mano?
ask-end-table = Chiudere questa partita per tutto il tavolo?
ask-kept = Non è cambiato nulla. Continua pure.
ask-done =
    { $action ->
        [retry] La mano ricomincia.
        [new] La nuova mano è sul tavolo.
       *[resign] La partita è finita.
    }
ask-too-late = Dopo la mia domanda la partita è andata avanti, quindi l’ho lasciata com’è.

end-won = 🏆 **Tavolo sgombro!**
end-lost =
    { $count ->
        [one] {"**"}Partita finita**: resta 1 carta.
       *[other] {"**"}Partita finita**: restano { $count } carte.
    }
end-line = { $label }: **{ $points }**
end-line-counted = { $label } ({ $count }): **{ $points }**
end-longest-run = Scala più lunga: { $count }
end-par = Il par è { $score }.
end-par-for-win = Il par è { $score }, con vittoria.
end-par-inexact = Il par non è certo; la migliore linea trovata fa { $score }.
end-moment = Mossa { $number }: { $verdict }

daily-closes = Questa partita del giorno chiude { $when }.
daily-everywhere = È la stessa mano per tutti, e lo stesso tentativo qui e sul web se usi `/solitaire collega`.
result-won = {"**"}{ $name }** ha sgombrato il tavolo 🏆
result-lost =
    { $count ->
        [one] {"**"}{ $name }** ha lasciato 1 carta
       *[other] {"**"}{ $name }** ha lasciato { $count } carte
    }
result-streak = { $count } giorni di fila
result-footer = Giocala con /solitaire del-giorno
leaderboard-nobody-yet = Qui nessuno l’ha ancora conclusa. Comincia tu con `/solitaire del-giorno`.
leaderboard-nobody = Qui nessuno l’ha giocata.
leaderboard-players =
    { $count ->
        [one] 1 giocatore in questo server
       *[other] { $count } giocatori in questo server
    }

stats-none = Non hai ancora concluso una partita. Iniziane una con `/solitaire gioca`.
stats-of = Partite di **{ $name }**
stats-none-of = Ancora nessuna conclusa.
stats-won = Vinte: **{ $won }** su **{ $played }**
stats-daily-streak = Giorni di fila **{ $current }** (record: { $best })
stats-tables = Tavoli vinti: **{ $won }** su **{ $played }**
stats-more-kinds =
    { $count ->
        [one] E 1 altro tipo di gioco.
       *[other] E altri { $count } tipi di gioco.
    }
stats-lost = { $score } (persa)

link-title = Discord e il web
link-code = Nella pagina web apri il menu, scegli **Gioca su un altro dispositivo**, poi **Ho un codice**, e scrivi:
link-code-warning = Vale una volta sola e scade { $when }. Chi lo scrive gioca a nome tuo, quindi non darlo a nessuno.
link-other-way = Se invece è la pagina a mostrarti un codice, usa `/solitaire collega` con quel `codice`.
link-joined = Sei lo stesso giocatore qui e sul web, con una sola partita del giorno, una sola serie e le stesse statistiche.
link-name-hidden = Fuori dai tuoi server Discord sei **{ $name }**. Lì il tuo nome Discord non compare.
link-name-shown = Fuori dai tuoi server Discord compari con il tuo nome Discord, **{ $name }**.
link-show-name = Mostra lì il mio nome Discord
link-hide-name = Nascondi lì il mio nome Discord
link-unlink = Scollega
link-bad-code = Questo non è un codice. Un codice somiglia a `K7QM-3XPD`, e la pagina web lo mostra in **Gioca su un altro dispositivo**.
link-unknown-code = Il codice è sbagliato, già usato o più vecchio di dieci minuti. Chiedine un altro nella pagina web.
link-taken = Quel giocatore è collegato a un altro utente Discord. Prima scollegalo nella pagina web.
link-alone = Non hai nessun giocatore collegato sul web.
unlink-title = Scollegare dal web?
unlink-warning = Partite, serie e statistiche restano al tuo giocatore sul web, e qui riparti da zero. Potrai ricollegarlo in seguito.
unlink-keep = Tieni il collegamento
unlink-done = Collegamento rimosso. Le tue partite restano al tuo giocatore sul web.

forget-title = Cancellare i tuoi dati?
forget-warning = Cancella partite, statistiche, serie e posti in classifica ovunque: in ogni server e, se li hai collegati, sul web e su tutti i tuoi dispositivi. Ti toglie da ogni tavolo e non si può annullare. I messaggi già pubblicati restano nei loro canali.
forget-keep = Tieni i miei dati
forget-erase = Cancella tutto
forget-done = Tutti i tuoi dati sono stati cancellati, ovunque.
forget-kept = Non è stato cancellato nulla.

alt-won = { $game }, vittoria. Il tavolo è sgombro. Punti: { DIGITS($score) }.
alt-won-strokes = { $game }, vittoria. Il tavolo è sgombro. Colpi: { $strokes }.
alt-opening = { $game }. { $waste }.
alt-over = La partita è finita.
alt-any-card = Si può giocare qualsiasi carta libera.
alt-stock = Mazzo: { $count }.
alt-progress =
    { $count ->
        [one] Punti: { DIGITS($score) }, scala di { $run }, resta 1 carta.
       *[other] Punti: { DIGITS($score) }, scala di { $run }, restano { $count } carte.
    }
alt-progress-strokes =
    { $count ->
        [one] Colpi: { $strokes }, scala di { $run }, resta 1 carta.
       *[other] Colpi: { $strokes }, scala di { $run }, restano { $count } carte.
    }
alt-column = Colonna { $number }: { $card }.
alt-column-covering = Colonna { $number }: { $card }, poi { $ranks }.
alt-tips = Fila 1, le cime: { $cards }.
alt-row = Fila { $number }: { $cards }.
alt-covered = { $rank } sotto
alt-hidden = nascosta
alt-gap = vuoto

game = Gioco
one-deal = Una mano
nine-holes = Nove buche
make-live = Gara
make-live-note = Tutti giocano insieme la stessa mano, per dieci minuti al massimo.
make-table = Tavolo
make-table-note = Una sola partita per tutti, a turno.
make-table-no-stock = Questo gioco non ha un mazzo, quindi non si può pescare per passare il turno.
make-leisure = Sfida
make-leisure-note = Tu giochi ora. Gli amici giocano la stessa mano entro un giorno.
make-live-round-note = Tutti giocano insieme le stesse nove buche, per mezz’ora al massimo.
make-table-round-note = In un giro, ogni giocatore ha le proprie carte.
make-leisure-round-note = Tu giochi ora. Gli amici giocano le stesse nove buche entro un giorno.
friends-expected = Amici da sfidare
race-coach = Sfida subito il maestro
add-coach = Dai un posto al maestro
strength-gentle = Gentile
strength-steady = Solido
strength-sharp = Astuto
code-field = Hai il codice di un amico?
code-open = Apri
recent = I tuoi ultimi incontri
heading =
    { $kind ->
        [table] Tavolo di { $game }
        [leisure] Sfida a { $game }
       *[live] Gara di { $game }
    }
heading-round =
    { $kind ->
        [leisure] Sfida: { $course }
       *[live] Giro: { $course }
    }
recent-match = { $heading }, { $day }

invited = { $host } ti invita.
join = Prendi posto
no-account = Non serve un account. Gli altri giocatori vedono il tuo nome.
no-match = Incontro non trovato

invite-title = Invita gli amici
invite-text = Gioca con me a Longrun. { $heading }
invite-share = Condividi il link
invite-picture = Codice QR del link a questo incontro
invite-steps = Oppure detta il codice. Gli amici lo inseriscono su { $site }, in «Gioca con gli amici».
invite-done = Gioca
players = Giocatori
tag-you = tu
tag-host = ospita
tag-coach = computer
tag-left = fuori
remove = Rimuovi
remove-named = Rimuovi { $name }
remove-title = Rimuovere { $name }?
remove-text = Non potrà più unirsi a questo incontro.
start = Inizia
waiting-for-host = Aspettiamo che { $host } dia il via.
take-over = Ospita tu l’incontro
starting-in = Si parte tra
give-up-seat = Lascia il posto
leave-title = Lasciare il tuo posto?
leave-text = Gli altri continuano senza di te. Puoi tornare con il link finché c’è posto.
leave-text-host = A ospitare sarà il giocatore successivo. Puoi tornare con il link finché c’è posto.

race-subtitle = Gara
race-subtitle-timed =
    { $kind ->
        [leisure] Sfida · { $time }
       *[live] Gara · { $time }
    }
time-left = ancora { $time }
time-ends = finisce { $time }
clock-runs = Il tempo scorre: { $time }.
table-subtitle = Tavolo
leave = Esci
standings = Classifica
rivals = Gli altri giocatori
progress = Ancora { $cards } · { $score }
progress-hole = Buca { $hole } · { $score }
progress-cleared = Sgombro · { $score }
progress-finished = Finito · { $score }
finish-warning = Il tuo punteggio resta com’è, e non potrai continuare questa gara.
waiting-for-rivals = Hai finito. La classifica arriva quando avranno finito tutti.
reconnecting = Riconnessione in corso. Non si perde nulla.
your-turn = Tocca a te.
your-turn-title = Tocca a te · Longrun
their-turn = Tocca a { $name }.
their-turn-after = Tocca a { $name }. Ultima mossa: { $move }.
skip = Salta
end-table-warning = Così la partita finisce per tutto il tavolo.
table-won = Il tavolo ha vinto, con { $score }.
table-lost = La partita è finita, con { $score }.

shared-win = Vittoria a pari merito
winner = Ha vinto { $name }
column-place = Posto
column-player = Giocatore
column-left = Carte
hole-done = Fine
card-of = Scheda di
column-score = Punti
column-wins = Vinte
par = Par
par-inexact = Meglio trovato
graph = Il punteggio dopo ogni mossa
compare = Confronta con
parted-at-once = Già la prima mossa è diversa: { $mine } per te, { $theirs } per { $name }.
parted =
    Tu e { $name } avete fatto { $count ->
        [one] la stessa prima mossa
       *[other] le stesse prime { $count } mosse
    }. Poi, con { $waste } sugli scarti: { $mine } per te, { $theirs } per { $name }.
never-parted = Tu e { $name } avete fatto proprio le stesse mosse.
stopping = fine del gioco
review-theirs = Analizza la sua partita
rematch = Rivincita
rematch-ready = La rivincita è pronta.
rematch-join = Unisciti alla rivincita

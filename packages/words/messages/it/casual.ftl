practice-subtitle = { $deal } · allenamento
seen-cards = Hai già visto queste carte, quindi è un allenamento e non conta.
seen-cards-elsewhere = Hai già visto queste carte in { $variant }, quindi è un allenamento e non conta.
result = Risultato
review = Analisi
retry = Rigioca
new-deal = Nuova mano
seeking-deal = Cerco una mano…

ask-retry = Ricominciare questa mano?
ask-new-deal = Chiudere la partita e ridare le carte?
ask-go-back = Tornare indietro per allenarti?
ends-as-loss = La tua partita a { $variant } ({ $deal }) finirà e conterà come sconfitta.
ends-practice = Il tuo allenamento a { $variant } ({ $deal }) finirà.
go-back = Torna indietro

cannot-save = La memoria di questo browser è piena o bloccata. Puoi continuare, ma le partite potrebbero non essere salvate.
damaged-data = Alcuni dati salvati erano danneggiati. Sono stati messi da parte, non cancellati.
newer-data = Alcuni dati vengono da un Longrun più recente. Restano come sono; aggiorna per usarli.
part-not-loaded = Una parte di Longrun non si è caricata. Ricarica quando sei online; la partita è salvata.
solver-not-loaded = Il risolutore non si è caricato. Controlla la connessione e riprova.
no-winnable-deal = Con queste regole quasi nessuna mano si può vincere, quindi la tua è casuale.
deal-not-proved = Il risolutore non si è caricato, quindi questa mano potrebbe non essere risolvibile.

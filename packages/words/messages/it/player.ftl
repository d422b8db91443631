player-intro = Nome, serie e partite concluse possono essere gli stessi su telefono, tablet e computer. Non servono account né password.
player-back = Indietro
player-done = Fatto

code-show = Mostra un codice
code-steps = Con l’altro dispositivo, inquadra l’immagine. Oppure apri lì { $site }, scegli «Menu», «Gioca su un altro dispositivo» e «Ho un codice», e scrivi questo codice.
code-picture = Codice QR che apre Longrun sull’altro dispositivo
code-valid = Il codice vale una volta sola, fino alle { $time }. Tienilo per te. Una volta usato, le tue partite concluse si conservano anche sul server.
code-discord = Per Discord, scrivi lì /solitaire collega e indica questo codice.
code-expired = Questo codice è scaduto.
code-renew = Mostra un nuovo codice
code-used = Collegato. Nome, serie e partite concluse ora sono gli stessi da entrambe le parti.

join-enter = Ho un codice
join-field = Codice o chiave di recupero
join-where = Scrivi il codice che vedi sull’altro dispositivo o in Discord, oppure la chiave di recupero che hai annotato.
join-ask = Collegare questo dispositivo a quello che ha mostrato il codice?
join-ask-named = Questo codice è di { $name }. Sei tu? Allora collega questo dispositivo.
join-warning = Le partite di entrambi vengono unite sul server, e non si può tornare indietro. Continua solo se il codice è tuo.
join-yes = Collega questo dispositivo
join-no = Non ora
join-done = Collegato. Sei { $name } anche su questo dispositivo, con la stessa serie e le stesse partite concluse.

devices-title = I tuoi dispositivi
devices-unnamed = Un dispositivo
devices-this = Questo dispositivo
devices-used = Ultimo uso: { $day }
devices-remove = Rimuovi
devices-remove-named = Rimuovi { $device }
devices-remove-title = Rimuovere questo dispositivo?
devices-remove-text = { $device } tiene le partite che ha, ma non ne riceve di nuove e non può più giocare a nome tuo. Puoi ricollegarlo con un codice.
device-removed = Questo dispositivo non è più collegato a un giocatore. Le sue partite restano.

backup-title = Se perdi questo dispositivo
backup-off = A parte quelle del giorno, le tue partite sono solo su questo dispositivo.
backup-on = Le tue partite concluse hanno un backup sul server.
backup-behind = Alcune partite non sono ancora arrivate al server. Partiranno da sole.
backup-start = Fai il backup delle partite
key-none = Una chiave di recupero su carta porta nome, serie e partite su un nuovo dispositivo. Richiede il backup, e lo attiva.
key-made = Hai una chiave di recupero.
key-make = Crea una chiave di recupero
key-replace = Crea una nuova chiave
key-replace-title = Sostituire la chiave di recupero?
key-replace-text = La chiave che avevi annotato smetterà di funzionare.
key-replace-yes = Sostituiscila
key-title = La tua chiave di recupero
key-write = Scrivi questa chiave su un foglio e conservalo al sicuro. Viene mostrata solo ora.
key-use = Su un nuovo dispositivo apri { $site }, scegli «Menu», «Gioca su un altro dispositivo» e «Ho un codice», e scrivi la chiave. Chiunque l’abbia può giocare a nome tuo.
key-written = L’ho annotata

discord-title = Discord
discord-how = Per essere lo stesso giocatore in Discord, scrivi lì /solitaire collega. Ti dà un codice da inserire qui, o ne accetta uno mostrato qui.
discord-linked = Collegato a { $name } su Discord.
discord-show-name = Usa il mio nome Discord nelle classifiche
discord-show-name-note = Altrimenti lo vedono solo i tuoi server Discord.
discord-unlink = Scollega Discord
discord-unlink-title = Scollegare Discord?
discord-unlink-text = Serie e partite restano a questo dispositivo. In Discord riparti da zero.
discord-unlink-yes = Scollega

name-field = Il tuo nome
name-rename = Cambia
name-saved = Ora ti chiami { $name }.

erase = Cancella tutti i miei dati
erase-title = Cancellare tutto?
erase-text-all = Nome, serie, partite del giorno, livello negli enigmi e tutte le partite concluse vengono cancellati dal server e da ogni tuo dispositivo. Non si può annullare.
erase-text-dailies = Nome, serie e partite del giorno vengono cancellati dal server e da questo dispositivo. Le altre partite restano qui. Non si può annullare.
erase-yes = Cancella per sempre
erase-no = Tieni tutto
player-erased = Il tuo nome, la serie e le partite sul server sono stati cancellati, anche qui.
erase-history-failed = Non è stato possibile cancellare le partite concluse su questo dispositivo, perché la memoria è bloccata.

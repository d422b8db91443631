title = Cronologia
won-with = Vinta, { $score }
lost-with = Persa, { $score }
share = { SHARE($share) } del par
daily = { $day } · del giorno
unverified = { $day } · del giorno, da un file
helped = { $day } · con aiuti
practice = { $day } · allenamento
review = Analizza
more = Mostra altre

export = Esporta
import = Importa
checking = Controllo il file…
added =
    { $added ->
        [one] Aggiunta 1 partita.
       *[other] Aggiunte { $added } partite.
    }
added-some =
    { $known ->
        [one] { added } Avevi già 1 partita.
       *[other] { added } Avevi già { $known } partite.
    }
refused = { $cause } Non è stato cambiato nulla.
unreadable = Non è stato possibile leggere questo file.
too-big = Questo file supera il limite di { $megabytes } MB.
not-json = Non è un file esportato da Longrun, oppure è troncato: non è un JSON completo.
not-an-export = Non è un file esportato da Longrun.
newer-file = Questo file viene da un Longrun più recente. Aggiorna, poi importalo.
no-games = Questo file non ha un elenco di partite.
damaged-game = La partita { $number } del file è danneggiata. { $cause }
bad-entry = Non è una partita.
bad-field = Il campo «{ $field }» manca o è sbagliato.
unfinished = Non è conclusa.
impossible = Le regole non ne consentono il risultato.

choose = Classifica per
choice-day = Giorno
choice-week = Settimana
choice-month = Mese
title-week = Partite della settimana di lunedì { $when }
title-month = Partite del giorno di { $when }
earlier-week = Settimana precedente
later-week = Settimana successiva
earlier-month = Mese precedente
later-month = Mese successivo
rule = Ogni partita del giorno vale fino a { $most } punti: la percentuale dei giocatori di quel giorno che hai eguagliato o battuto. Si sommano i tuoi { $days } giorni migliori.
points = Punti
days =
    { $count ->
        [one] 1 giorno
       *[other] { $count } giorni
    }
nobody = In questi giorni nessuno ha concluso una partita del giorno.

this-week = Totale di questa settimana
last-week = Totale della settimana scorsa
this-month = Totale di questo mese
last-month = Totale del mese scorso

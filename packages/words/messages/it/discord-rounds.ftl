command-round = Gioca nove buche: per conto tuo, con amici o nel giro settimanale
option-course = Quale percorso (predefinito: vedili tutti)
option-kind = Predefinito: individuale
kind-alone = Individuale
kind-live = Con amici, in diretta: 30 minuti
kind-leisure = Con amici, con calma: entro un giorno
kind-leaderboard = Classifica di questa settimana

choose-title = Un giro di nove buche
choose-hint = Premi un percorso per giocarlo per conto tuo. Per invitare questo canale, usa `/solitaire giro` con un `tipo` «Con amici».
weekly-has-course = Il giro di questa settimana è sul percorso { $course }. Chiedilo senza `percorso`.

title-live = Giro sul percorso { $course }
title-leisure = Giro sul percorso { $course }, con calma
live-note = Tutti giocano insieme le stesse nove buche, per 30 minuti al massimo. Vince chi fa meno colpi.
leisure-note = Tutti giocano le stesse nove buche, entro un giorno. Vince chi fa meno colpi.
seat-teeing-off = Buca { $hole }
seat-playing =
    { $played ->
        [one] { $strokes } dopo 1 buca
       *[other] { $strokes } dopo { $played } buche
    }
seat-done = { $strokes }, ha finito
marks = Il maestro ha fatto **{ $coach }**. Il par è **{ $par }**.
open-another = Aprine un altro con `/solitaire giro`.

title-hole = Buca { $hole } di { $holes }: { $name }
so-far = Prima di questa buca **{ $strokes }**
round-total = Hai chiuso il giro in **{ $strokes }**.
hole-done = La buca è segnata sulla tua scheda.
next-up = La prossima è la buca { $hole }, { $name }.
footer-resume = Esci quando vuoi: /solitaire riprendi ti riporta qui

weekly-title = Giro della settimana di lunedì { $week }
weekly-one-attempt = Tutti ricevono le stesse nove mani. Hai un solo tentativo, qui o sul web, che parte quando premi «Inizia». Puoi uscire e tornare per tutta la settimana.
weekly-closes = Chiude { $when }.
weekly-last-week = Hai iniziato questo giro la settimana scorsa. Finiscilo, poi chiedi quello di questa settimana.
weekly-nobody-yet = Nessuno l’ha ancora concluso.
weekly-nobody = Nessuno ha giocato questo giro.
button-begin = Inizia
button-week-before = Settimana precedente

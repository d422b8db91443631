introduction = Nove schemi, uno dopo l’altro. Ogni carta che lasci è un colpo, e vince chi ne fa meno.
best = Il tuo record: { $best }
play = Gioca un giro
new = Nuovo giro
with-friends = Con gli amici
continue = Continua dalla buca { $hole }
continue-course = Continua: { $course }, buca { $hole }

subtitle = Buca { $hole } di { $holes } · { $remark }
practice = allenamento
so-far = Finora
scores = Scheda
stuck = Niente da giocare, e il mazzo è finito.
finish = Concludi questa buca
finish-title = Concludere questa buca?
finish-text = Va sulla tua scheda con { $strokes }, e non potrai tornarci.
hole-cleared = Buca { $hole } sgombrata: { $strokes }.
hole-finished = Buca { $hole } conclusa: { $strokes }.
next-hole = Prossima buca
back-to-table = Torna al tavolo

scorecard = Scheda
everyone = I colpi di tutti
hole-number = Colpi alla buca { $hole }
column-hole = Buca
column-par = Par
column-coach = Maestro
column-you = Tu
column-player = Giocatore
column-total = Totale
at-most = ≤{ $strokes }
review-hole = Analizza la buca { $hole }, { $name }
legend = Il par è il meglio che le carte consentivano. Il maestro non bara: vede solo ciò che vedi tu.
legend-minus = Sgombrare una buca toglie un colpo per ogni carta rimasta nel mazzo.
legend-ring = Un cerchio indica che hai battuto il maestro o fatto il par.
legend-review = Scegli una buca conclusa per analizzarla.
share = Condividi questo giro
again = Rigiocalo
give-up = Abbandona
give-up-title = Abbandonare questo giro?
give-up-text = Il tuo giro sul percorso { $course } finisce alla buca { $hole } e non si potrà riprendere.
give-up-yes = Abbandona il giro
given-up = Hai abbandonato questo giro.
practice-note = Hai già visto queste carte, quindi questo giro è un allenamento e non vale come record.
helped-note = Con un aiuto, questo giro non vale come record.

strokes-unit =
    { $count ->
        [one] colpo
       *[other] colpi
    }
marks-pending = Calcolo i colpi del maestro e il par…
beat-coach = Hai battuto il maestro di { $by }.
behind-coach =
    { $by ->
        [0] Hai pareggiato con il maestro.
       *[other] Il maestro ha vinto di { $by }.
    }
against-both = { $sentence } Hai chiuso { $par }.
best-alone = È il tuo record qui, quello da battere.
best-stands = Il tuo record qui è { $best }.
best-equalled = Hai eguagliato il tuo record qui.
best-beaten = Nuovo record qui; prima era { $best }.
this-week = Il giro della settimana

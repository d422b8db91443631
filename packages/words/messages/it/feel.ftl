medal = Scala di

offer = Le scale possono suonare una melodia. Attivare i suoni?
offer-yes = Sì
offer-no = No

drawing = Niente da giocare. Pesco per te…
drawn-already = Quella carta è stata appena pescata per te.
said-drawn = Ho pescato per te: { $cards }.

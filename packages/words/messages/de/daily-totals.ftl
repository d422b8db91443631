choose = Rangliste für
choice-day = Tag
choice-week = Woche
choice-month = Monat
title-week = Tagesspiele der Woche ab { $when }
title-month = Tagesspiele im { $when }
earlier-week = Vorige Woche
later-week = Nächste Woche
earlier-month = Voriger Monat
later-month = Nächster Monat
rule = Jedes Tagesspiel bringt bis zu { $most } Punkte: einen für jedes Prozent der Mitspielenden, die an dem Tag nicht besser waren als du. Deine besten { $days } Tage werden addiert.
points = Punkte
days =
    { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
nobody = An diesen Tagen hat niemand ein Tagesspiel beendet.

this-week = Summe der Tagesspiele dieser Woche
last-week = Summe der Tagesspiele der letzten Woche
this-month = Summe der Tagesspiele dieses Monats
last-month = Summe der Tagesspiele des letzten Monats

title = Kalender
first-weekday = 1
month-before = Voriger Monat
month-after = Nächster Monat
day =
    { $day }: { $met } von 3 Aufgaben geschafft, { $dailies ->
        [one] { $dailies } Tagesspiel
       *[other] { $dailies } Tagesspiele
    } gespielt
legend = Ein Punkt steht für eine geschaffte Aufgabe, ein Stern für ein Tagesspiel. Beides zählt für die Medaille des Monats, egal wann du spielst. Wähle einen Tag.
medal =
    { $medal ->
        [bronze] Bronze im { $month }
        [silver] Silber im { $month }
        [gold] Gold im { $month }
       *[none] Die Medaille für { $month }
    }
towards =
    { $medal ->
        [bronze] { $count } geschafft. Bronze gibt es ab { $needs }.
        [silver] { $count } geschafft. Silber gibt es ab { $needs }.
       *[gold] { $count } geschafft. Gold gibt es ab { $needs }.
    }
done = { $count } Aufgaben und Tagesspiele geschafft.

making = Die Aufgabe wird gestellt …
begun = Begonnen
dailies = Heutige Tagesspiele
past-dailies = Tagesspiele, ohne Wertung
played = Gespielt

subtitle = { $level } · { $which }
goals = Ziele
start-over = Neustart
start-over-title = Diese Aufgabe neu beginnen?
try-costs-nothing = Dieser Versuch endet, ohne Nachteil für dich. Du kannst es jederzeit wieder versuchen.
watching = Ein Weg zum Ziel.
only-watching = Du siehst gerade zu. Wähle „Noch mal“, um zu spielen.
stop-watching = Zu meinem Versuch
day-met =
    { $count ->
        [1] Die erste von drei Aufgaben des Tages.
        [2] Zwei von drei Aufgaben des Tages.
       *[other] Das waren alle drei des Tages. Gut gespielt!
    }
next-challenge = Nächste Aufgabe
share = Teilen

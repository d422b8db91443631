par-pending = Par wird berechnet …
par-failed = Par ließ sich nicht berechnen.
par-not-exact = Das beste gefundene Ergebnis für dieses Blatt: { $score }.
par-is-a-win = Dieses Blatt ist lösbar. Par, der beste Sieg: { $score }.
par = Par, das Beste, was dieses Blatt hergibt: { $score }.
not-counted = Wiederholungen und Übungen zählen nicht für deine Statistik.
helped = Mit Hilfe gespielt: Das zählt, auch für deine Serie, aber nicht als Rekord bei Punkten, Folge oder Zeit.
share = Teilen

### The end screen of the web app's own game.

par-pending = Working out par…
par-failed = Par could not be worked out.
par-not-exact = The best score found for this deal is { $score }.
par-is-a-win = This deal can be won. Par, its best win, is { $score }.
par = Par, the best this deal allows, is { $score }.
not-counted = A retry or practice game is not counted in your statistics.
helped = Played with help: it counts, for your streak too, but sets no record for score, run or time.
share = Share

# Drawn into the picture of a game in Discord. Each has room for about ten letters.

score = Score
strokes = Strokes
run = Run
best-run = Best run
cleared = Cleared!

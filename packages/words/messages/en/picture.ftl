# Drawn into the picture of a game in Discord. Each has room for about ten letters.

score = Score
strokes = Strokes
run = Run
best-run = Best run
cleared = Cleared!
waste = Waste
# The first of a puzzle’s stock, which lies face up.
next-draw = Next draw

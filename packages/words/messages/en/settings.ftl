### The web app's settings.

title = Settings
theme = Table
theme-felt = Green
theme-light = Light
theme-dark = Dark
theme-contrast = High contrast

fourColour = Four-colour deck
fourColour-note = Blue diamonds and green clubs.
markPlayable = Mark playable cards
markPlayable-note = Outlines the cards that fit.
leftHanded = Left-handed layout
leftHanded-note = Stock and buttons on the left.
calm = Calm mode
calm-note = No score, no prices and no clock.
sounds = Quiet sounds
sounds-note = A soft note for each move.
reducedMotion = Reduced motion
reducedMotion-note = Also on when your device asks for it.
lostNotice = Say when the win is gone
lostNotice-note = With a way back. Such games set no records.
shortcuts = Letter shortcuts
shortcuts-note = Play with single keys, such as D to draw.

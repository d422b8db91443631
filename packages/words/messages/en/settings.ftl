### The web app's settings.

title = Settings
language = Language
# Follows the browser.
language-automatic = Automatic
theme = Table
theme-felt = Green
theme-light = Light
theme-dark = Dark
theme-contrast = High contrast

deck = Cards
deck-classic = Classic
deck-large = Large print
back = Backs
back-sunrise = Sunrise
back-waves = Waves
back-night = Night
back-garden = Garden

fourColour = Four-colour deck
fourColour-note = Blue diamonds and green clubs.
markPlayable = Mark playable cards
markPlayable-note = Outlines the cards that fit.
leftHanded = Left-handed layout
leftHanded-note = Stock and buttons on the left.
calm = Calm mode
calm-note = No score, prices, clock or celebrations.
sounds = Sounds
sounds-note = Soft notes that climb with your run.
volume = Volume
vibration = Vibration
vibration-note = A light pulse with each card. It rests when motion is reduced or the table is calm.
autoDraw = Draw for me when nothing fits
autoDraw-note = One card a second, until one fits. Not at a table shared with friends.
reducedMotion = Reduced motion
reducedMotion-note = Also on when your device asks for it.
lostNotice = Say when the win is gone
lostNotice-note = With a way back. Such games set no records.
shortcuts = Letter shortcuts
shortcuts-note = Play with single keys, such as D to draw.

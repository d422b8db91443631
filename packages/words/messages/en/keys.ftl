### The web app's list of keys.

title = Keyboard
choose = Move between free cards
play = Play the chosen card
rank = Play a card by its rank; T is ten. Where there are several, choose, then press Enter
draw = Draw from the stock
joker = Joker, the wild card
undo = Undo
redo = Redo
hint = Hint
position = Say the position, for screen readers
seen = Count the cards seen
new = New game
rules = Rules
keys = This list
review = Step through a review

## As printed on the keyboard

key-enter = Enter
key-control = Ctrl { $letter }
key-home = Home
key-end = End

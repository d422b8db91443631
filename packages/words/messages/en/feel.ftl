### What the web app's table says as a run builds, and while it draws for the player.

# Stands over the number on a small round medal.
medal = Run of

## Offered once, after a good run. The buttons share about 14 letters of room.

offer = Runs can play a rising tune. Turn sounds on?
offer-yes = Yes
offer-no = No

## Draw for me when nothing fits

drawing = Nothing fits. Drawing for you…
drawn-already = That card was just drawn for you.
# $cards is “ten of spades and two of clubs”.
said-drawn = Drawn for you: { $cards }.

### A link that the web app cannot open.

title = This link does not work
advice = It may have been cut short or changed when it was copied.
back = Back to my game

## Causes

too-long = The link is longer than any game.
no-variant = The link does not say which game it is for.
no-deal = The link has moves, but no deal to play them on.
bad-date = The link’s date must be a real day, written like 2026-12-25.
bad-course = The link’s “course” must be one of: garden, seaside, castle.
bad-round = The link’s “round” must be a whole number from 1 up.
bad-jokers = The link’s “jokers” must be one of: 0, 1, unlimited.
bad-facedown = The link’s “facedown” must be one of: on, true, off, false.
bad-undo = The link’s “undo” must be one of: on, true, off, false.

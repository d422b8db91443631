### House rules, in every client.

## The four rules and their choices

layout = Layout
layout-usual = The usual one
layout-own = Your own
covered = Covered cards
face-up = Face up
face-down = Face down
kings = Kings
kings-wrap = Wrap
kings-stop = Stop
kings-dead = Dead
kings-wrap-note = King and ace connect
kings-stop-note = King and ace do not connect
kings-dead-note = No card goes on a king
scoring = Scoring
scoring-peaks = Peaks
scoring-golf = Golf
scoring-golf-peaks = Golf peaks
scoring-strokes = Strokes
scoring-hogue = Hogue
scoring-arcade = Arcade
scoring-peaks-note = Long runs pay, and any win beats any loss
scoring-golf-note = Bonuses for a win; jokers and undos cost
scoring-golf-peaks-note = As Golf, but runs pay double
scoring-strokes-note = Each card left is a stroke; fewest is best
scoring-hogue-note = The inventor’s: peaks pay, and draws cost
scoring-arcade-note = Big points for long runs and for peaks

## What has been changed, as a list names it: “Tulip layout, dead kings, strokes”

changed-hole = { $hole } layout
changed-layout = own layout of { $count } cards
changed-face-up = face up
changed-face-down = face down
changed-kings =
    { $kings ->
        [wrap] kings wrap
        [stop] kings stop
       *[dead] dead kings
    }
changed-scoring = { $scoring } scoring
changes = House rules: { $changes }
game-and-changes = { $variant } ({ $changes })

## The web app's picker

more-options = More options
reset = Reset
reset-label = Reset the house rules

### Rounds of nine holes on the page. $strokes is like “7 strokes”, unless it is in a figure.

## Choosing a course

introduction = Nine layouts in turn. Each card you leave is a stroke, and the fewest strokes win.
best = Your best: { $best }
play = Play a round
new = New round
with-friends = With friends
continue = Continue at hole { $hole }
continue-course = Continue { $course }, hole { $hole }

## At the table. $remark is a course, a time or “practice”.

subtitle = Hole { $hole } of { $holes } · { $remark }
practice = practice
so-far = So far
scores = Scores
stuck = Nothing fits, and the stock is used up.
finish = Finish this hole
finish-title = Finish this hole?
finish-text = It goes on your scorecard as { $strokes }, and you cannot come back to it.
hole-cleared = Hole { $hole } cleared: { $strokes }.
hole-finished = Hole { $hole } finished: { $strokes }.
next-hole = Next hole
back-to-table = Back to the table

## The scorecard

scorecard = Scorecard
everyone = Everyone’s strokes
hole-number = Strokes at hole { $hole }
column-hole = Hole
column-par = Par
column-coach = Coach
column-you = You
column-player = Player
column-total = Total
at-most = ≤{ $strokes }
review-hole = Review hole { $hole }, { $name }
legend = Par is the best that the cards allowed. The coach plays fair, seeing only what you see.
legend-minus = Clearing a hole takes a stroke off for each card left in the stock.
legend-ring = A ring means that you beat the coach or made par.
legend-review = Choose a finished hole to review it.
share = Share this round
again = Play it again
give-up = Give up
give-up-title = Give up this round?
give-up-text = Your round of { $course } ends at hole { $hole }, and cannot be continued.
give-up-yes = Give up the round
given-up = You gave this round up.
practice-note = You have seen these cards, so this round is practice and sets no best.
helped-note = With a hint, this round sets no best.

## After nine holes

# Stands under the figure.
strokes-unit =
    { $count ->
        [one] stroke
       *[other] strokes
    }
marks-pending = Working out the coach’s strokes and par…
beat-coach = You beat the coach by { $by }.
behind-coach =
    { $by ->
        [0] You tied with the coach.
       *[other] The coach beat you by { $by }.
    }
# $sentence is one of the two above, and $par is like “2 over par”.
against-both = { $sentence } You were { $par }.
best-alone = That is your best here, and the one to beat.
best-stands = Your best here is { $best }.
best-equalled = That equals your best here.
best-beaten = A new best here, ahead of your { $best }.
this-week = This week’s round

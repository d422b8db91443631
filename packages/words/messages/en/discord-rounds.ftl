### Rounds of nine holes in Discord. $when is a time that each reader sees as “in 3 hours”.

command-round = Play nine holes: alone, with friends, or this week’s round
option-course = Which course (default: see them all)
option-kind = Alone by default
kind-alone = Alone
kind-live = With friends, live: 30 minutes
kind-leisure = With friends, at leisure: within a day
kind-leaderboard = This week’s leaderboard

## Choosing

choose-title = A round of nine holes
choose-hint = Press a course to play it alone. To invite this channel, use `/solitaire round` with a `kind` “With friends”.
weekly-has-course = This week’s round is on { $course }. Ask for it without a `course`.

## With friends

title-live = A round of { $course }
title-leisure = A round of { $course }, at leisure
live-note = Everyone plays the same nine holes at once, for up to 30 minutes. The fewest strokes win.
leisure-note = Everyone plays the same nine holes, within a day. The fewest strokes win.
seat-teeing-off = Hole { $hole }
# $strokes is like “7 strokes”.
seat-playing =
    { $played ->
        [one] { $strokes } after 1 hole
       *[other] { $strokes } after { $played } holes
    }
seat-done = { $strokes }, finished
marks = The coach took **{ $coach }**. Par is **{ $par }**.
open-another = Open another with `/solitaire round`.

## A private board

title-hole = Hole { $hole } of { $holes }: { $name }
so-far = Before this hole **{ $strokes }**
round-total = You went round in **{ $strokes }**.
hole-done = The hole is on your scorecard.
next-up = Next is hole { $hole }, { $name }.
footer-resume = Leave when you like: /solitaire resume brings you back

## The weekly round. $week is its Monday.

weekly-title = Round of the week of { $week }
weekly-one-attempt = Everyone gets the same nine deals. You have one attempt, here or on the web, and it begins when you press Begin. You can leave and come back all week.
weekly-closes = It closes { $when }.
weekly-last-week = You began this round last week. Finish it, then ask again for this week’s.
weekly-nobody-yet = Nobody has finished it yet.
weekly-nobody = Nobody played this round.
button-begin = Begin
button-week-before = The week before

### A week or a month of one daily, added up. The weekly round is another thing.

choose = Leaderboard for the
choice-day = Day
choice-week = Week
choice-month = Month
# $when is like “21 December 2026” for a week, and “December 2026” for a month.
title-week = Dailies in the week of { $when }
title-month = Dailies in { $when }
earlier-week = Earlier week
later-week = Later week
earlier-month = Earlier month
later-month = Later month
rule = Each daily earns up to { $most } points: the percentage of that day’s players that you matched or beat. Your best { $days } days are added up.
points = Points
days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
nobody = Nobody has finished a daily in these days.

## Choices of Discord's leaderboard command

this-week = This week’s dailies, added up
last-week = Last week’s dailies, added up
this-month = This month’s dailies, added up
last-month = Last month’s dailies, added up

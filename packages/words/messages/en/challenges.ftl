### Challenges, on the page and in Discord.

title = Challenges
level =
    { $level ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
heading =
    { $level ->
        [easy] Easy challenge
        [medium] Medium challenge
       *[hard] Hard challenge
    }
numbered = Challenge { DIGITS($number) }

## Goals

goal-run = Make a run of { $length }
goal-runs = Make { $count } runs of { $length } or more
goal-stock = Win with { $cards } cards in the stock
goal-first-peak =
    { $part ->
        [1] Clear the left peak first
        [2] Clear the middle peak first
       *[3] Clear the right peak first
    }
goal-first-column =
    { $part ->
        [1] Clear the left column first
        [2] Clear the second column first
        [3] Clear the middle column first
        [4] Clear the fourth column first
       *[5] Clear the right column first
    }
goal-sprint = Play { $cards } cards within { $draws } draws
goal-rank =
    { $rank ->
        [1] Play all { $count } aces on the table
        [10] Play all { $count } tens on the table
        [11] Play all { $count } jacks on the table
        [12] Play all { $count } queens on the table
        [13] Play all { $count } kings on the table
        [2] Play all { $count } twos on the table
        [3] Play all { $count } threes on the table
        [4] Play all { $count } fours on the table
        [5] Play all { $count } fives on the table
        [6] Play all { $count } sixes on the table
        [7] Play all { $count } sevens on the table
        [8] Play all { $count } eights on the table
       *[9] Play all { $count } nines on the table
    }
goal-coach = Beat the coach’s { $score }

## Progress

progress =
    { $kind ->
        [run] Run: { $done } of { $target }
        [runs] Runs: { $done } of { $target }
        [coach] Score: { $done }
        [rank] Played: { $done } of { $target }
       *[other] Cards: { $done } of { $target }
    }
draws-left =
    { $count ->
        [0] No more draws
        [one] { $count } more draw
       *[other] { $count } more draws
    }
met = Challenge met
met-mark = Met
missed = The goal is out of reach this time.
retry = Try again
always-possible = Each can be met without a joker. Undo and try again as often as you like.

## Discord

command = Play today’s three challenges
way = One way to meet it: { $line }
show-way = Show a way

### How many cards of each rank have been seen.

title = Cards seen
summary =
    { $count ->
        [0] You have seen every card.
        [one] 1 card is still unseen.
       *[other] { $count } cards are still unseen.
    }
# Under a rank.
seen = { $count } seen
# For screen readers. $rank is like “ace”.
rank = { $rank }: { $waste } in the waste, { $tableau } on the table, { $unseen } unseen.
key-waste = In the waste
key-tableau = On the table
key-unseen = Not seen yet

### One line on each variant, for a picker.

tripeaks = Clear three peaks, turning up hidden cards as you climb.
tripeaks-open = The same peaks with every card face up, so you can plan.
golf = Five long columns, and jokers for a price.
golf-tripeaks = Three open pyramids, where long runs pay the most.
golf-relaxed = Seven short columns, and runs may turn from king to ace.
golf-classic = Seven short columns, and runs stop at king and ace.
black-hole = Seventeen piles and no stock: one run from the ace of spades.
all-in-a-row = Start where you like, then play all 52 cards in one run.
golf-dead-king = The strict old game: nothing goes on a king.
elevator = One tall pyramid, face down, to climb a floor at a time.

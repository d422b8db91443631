### How pieces are put together.

# Two whole sentences, one after the other.
sentences = { $first } { $second }
# Two items of a list that has no “and”, as in “7♥, 8♣, 2♦”.
series = { $first }, { $second }

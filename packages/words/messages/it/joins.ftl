sentences = { $first } { $second }
series = { $first }, { $second }

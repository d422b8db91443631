### The words that are typed after /solitaire in Discord. /solitaire itself is the same everywhere.
###
### Discord's rules: 1 to 32 letters, digits or hyphens, in lower case, with no space or apostrophe.
### No two subcommands may share a name, nor two options, and none may take the English name of
### another. Wherever a message names one, as in “/solitaire play” or “`deal`”, it uses the name here.

subcommand-play = play
subcommand-table = table
subcommand-race = race
subcommand-round = round
subcommand-join = join
subcommand-daily = daily
subcommand-leaderboard = leaderboard
subcommand-puzzle = puzzle
subcommand-challenge = challenge
subcommand-resume = resume
subcommand-stats = stats
subcommand-rules = rules
subcommand-link = link
subcommand-pings = pings
subcommand-daily-post = daily-post
subcommand-forget-me = forget-me

option-variant = variant
# A deal's number.
option-deal = deal
option-jokers = jokers
option-winnable = winnable
option-difficulty = difficulty
option-private = private
option-layout = layout
option-facedown = facedown
option-kings = kings
option-scoring = scoring
# Live or at leisure.
option-pace = pace
# A golf course.
option-course = course
option-kind = kind
option-code = code
option-day = day
option-public = public
# Switched on.
option-on = on
option-channel = channel

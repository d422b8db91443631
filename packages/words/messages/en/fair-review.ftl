### The coach's review, which judges each move on what could be seen. For the page and the bot.

## The verdict

verdict-won-cleanly = You won, and gave almost nothing away.
verdict-won-despite-slips = You won, and the cards forgave some slips.
verdict-won-with-joker = You won, with a joker’s help.
verdict-lost-by-cards = The cards lost this one, not you.
verdict-lost-by-both = The cards made this hard, but better moves had a chance.
verdict-lost-by-play = This one got away: your moves cost more than the cards did.
verdict-stopped-early = You stopped while you still had a chance of winning.
verdict-unfinished = This game has not been played to its end.

## Accuracy

accuracy = Accuracy
with-accuracy = { $verdict } Accuracy: { SHARE($accuracy) }.
accuracy-means = Luck is what new cards did to your chance, and cost is what your moves gave up. Accuracy is how much you kept of the chance at stake in your choices, judged on the cards you could see. Following the hints earns 100%.

## A moment. $better begins a sentence, as in “A draw”, and $move stands inside one.

moments = Worth another look
no-moments = No move of yours cost much.
moment-move = Move { $number }
moment-yours = Yours: { $move }
moment-better = Better: { $move }
moment-chances = { $better } was better: { SHARE($betterChance) } to win, against { SHARE($chance) } for { $move }.
moment-chance = { SHARE($chance) } to win
moment-open = See it
starts-run = After { $better }, { $cards } can follow.
longer-run =
    { $against ->
        [0] { $better } starts a run of { $count } cards.
       *[other] { $better } starts a run of { $count } cards, and { $move } a run of only { $against }.
    }
turns-up-more =
    { $against ->
        [0] { $better } turns up { $count ->
            [one] a card
           *[other] { $count } cards
        }, and { $move } turns up none.
       *[other] { $better } turns up { $count } cards, and { $move } only { $against }.
    }
frees = { $better } frees { $cards }.
covers-more =
    { $against ->
        [0] { $better } blocks other cards, and { $move } blocks none.
       *[other] { $better } blocks { $count } cards, and { $move } only { $against }.
    }
keeps-link =
    { $count ->
        [one] { $move } was worth keeping: 1 card on the table could follow it later.
       *[other] { $move } was worth keeping: { $count } cards on the table could follow it later.
    }
keeps-card =
    { $count ->
        [0] { $move } was worth keeping for a later run.
        [one] { $move } could wait: it also fits on 1 card still to be seen.
       *[other] { $move } could wait: it also fits on { $count } cards still to be seen.
    }
saves-draw = { $better } clears a card without spending one from the stock.

## Any other move, as the subject of a sentence

step-good = { $move } was a good choice.
step-close = { $move } was nearly as good as { $better }.
step-forced = { $move } was the only move.
step-tried = { $move } was taken back, so it does not count.
step-informed = { $move } is not judged: an undo had shown you cards to come.
step-joker = A joker is not judged.
step-undo = The last move was taken back.
step-resign = You stopped here.
step-unjudged = This game is too long for every move to be judged.
luck-good = The new card was lucky: it raised your chance to { SHARE($chance) }.
luck-bad = The new card was unlucky: it cut your chance to { SHARE($chance) }.

## The graph

chance =
    { $jokers ->
        [left] Chance of a win without a joker
       *[none] Chance of a win
    }
# $name is the message above.
chance-is = { $name }: { SHARE($chance) }
graph-described = It began at { SHARE($first) }, was { SHARE($highest) } at its highest, and ended at { SHARE($last) }.
key-luck = Luck
key-cost = Cost
graph-start = The deal
graph-end = The end

## Controls

progress = Moves studied
step-through = Step through
all-known = All cards known
all-cards = All cards
summary = Summary
stock-shown =
    { $count ->
        [0] The stock is empty
       *[other] To draw:
    }
stock-described = The stock, next card first

## Beside a player's score

coach-result =
    { $outcome ->
        [won] The coach won this deal with { $score }.
       *[lost] The coach lost this deal with { $score }.
    }

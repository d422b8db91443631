### The web app's “Make a layout”.

play = Play
dealing = Dealing…
clear = Clear
start = Start from…
share-layout = Share this layout

## The line above the grid

begin = Tap a dot to place a card, and a card to remove it. Use { $fewest } to { $most } cards.
too-few =
    { $count ->
        [one] 1 card so far. Place { $more } more to play.
       *[other] { $count } cards so far. Place { $more } more to play.
    }
count = { $count } cards of at most { $most }, which leaves { $stock } for the stock.
count-but-small = { $count } cards of at most { $most }. Laid like this, they will be small on a phone.
not-yet = Place at least { $fewest } cards first.
full = { $most } cards are the most. Remove one to place another.
no-room = There is no room for a whole card there.
cleared = The grid is clear. Undo brings your cards back.
nothing-to-clear = The grid is clear already.
nothing-to-undo = There is no change to undo.

## The grid. Its columns are half a card wide.

grid = Your layout
# $state is “card”, or else the number of cards half a card away.
cell =
    { $state ->
        [card] Card, row { $row }, column { $column }
        [0] Empty, row { $row }, column { $column }
        [1] Edge of a card, row { $row }, column { $column }
       *[other] Between two cards, row { $row }, column { $column }
    }
placed = Placed a card in row { $row }, column { $column }.
removed = Removed the card in row { $row }, column { $column }.
moved = Moved the card to row { $row }, column { $column }.

## How it plays

odds = How it plays
winnable = Can be won
coach-wins = The coach wins
share = { $percent }%
# Where the true share is likely to lie.
range = ({ $least }–{ $most }%)
odds-later = These appear once you can play it.
trying = Tried { $deals } of { $all } deals so far…
tried =
    { $undecided ->
        [0] From { $deals } deals. The likely range is in brackets.
       *[other] From { $deals } deals, with { $undecided } too hard to decide.
    }
said-odds = { $winnable } of deals can be won, and the coach wins { $coach }.

## Help

covering = A card is covered by those that overlap it from the row below.
limits = The grid is { $width } cards wide and { $rows } rows high. On a narrow screen, slide it sideways.
odds-mean = “Can be won” takes perfect play with every card known. The coach sees only what you see.
keys = Keyboard: the arrows move by half a card, and Enter places or removes one. On a card’s edge, Enter slides that card over. Ctrl+Z undoes.

## Starting from another layout

start-title = Start from a layout
games = Games
in-hand = On your table

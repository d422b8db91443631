### The web app's table.

## Asking before a game is given up

finish-title = Finish this game?
finish-warning =
    { $count ->
        [one] There is still 1 card on the table. The game ends as a loss, and your score stands.
       *[other] There are still { $count } cards on the table. The game ends as a loss, and your score stands.
    }
finish-yes = Finish
finish-no = Keep playing

## Around the cards

page-title = { $game } · Longrun
site-name = Longrun
door-friends = Friends
door-dailies = Daily
door-rules = Rules
door-menu = Menu
# $subtitle is like “Deal 1005”.
house-subtitle = House rules · { $subtitle }
dismiss = Dismiss
score = Score
strokes = Strokes
run = Run
next-card = Next card
time = Time
waiting = Sending…

## The buttons under the cards. Five share the width of a phone.

new = New
hint = Hint
joker = Joker
joker-used = used
undo = Undo
redo = Redo
finish = Finish and keep this score

## What to do now

# $ranks is “a 9” or “a 9 or a jack”.
play-ranks = Play { $ranks }
play-any = Play any free card
draw-now = No card fits. Tap the stock to draw.
stuck = No card to play or draw.
stuck-with-joker = No card fits. A joker lets you go on.
stuck-with-undo = Nothing fits. Undo, or end this game as a loss.
won = You won.
lost = Game over.

## Answers to a tap or a key that makes no move

face-down = That card is face down. It turns up once the cards on it are played.
tapped-waste = That is the waste. Play a free card onto it.
dropped-elsewhere = Drop a card on the waste to play it, or just tap it.
# $rank is “an ace” or “a 9”.
no-such-rank = No free card is { $rank }.
nothing-to-redo = There is nothing to redo.
seeking-hint = Looking for a hint…
no-hint-when-over = The game is over, so there is no move to hint at.

## Names for screen readers. $card is “ten of spades”.

tableau =
    { $count ->
        [one] Tableau, 1 card
       *[other] Tableau, { $count } cards
    }
stock =
    { $count ->
        [one] Draw: 1 card in the stock
       *[other] Draw: { $count } cards in the stock
    }
waste = Waste: { $card }
waste-counts = Shows how many of each rank you have seen
waste-empty = empty
waste-joker = joker
place =
    { $shape ->
        [columns] column { $place }
       *[peaks] row { $row }, place { $place }
    }
slot =
    { $state ->
        [face-down] face-down card, { place }
        [covered] { $card }, covered, { place }
        [playable] { $card }, playable, { place }
       *[exposed] { $card }, { place }
    }

## What a screen reader says after a move

said-played = Played the { $card }, run { $run }.
said-turned = Turned up the { $card }.
said-drew = Drew the { $card }, { $stock } left.
said-joker = Played a joker.
said-undone =
    { $move ->
        [draw] Took back the draw.
        [joker] Took back the joker.
       *[card] Took back the { $card }.
    }
said-went-back =
    { $count ->
        [one] Went back 1 move.
       *[other] Went back { $count } moves.
    }
said-moves =
    { $count ->
        [one] 1 move was made.
       *[other] { $count } moves were made.
    }
said-cleared =
    { $shape ->
        [peaks] Pyramid { $number } cleared.
        [drawn] Part { $number } cleared.
       *[columns] Column { $number } cleared.
    }
said-position =
    { $count ->
        [one] 1 card on the table, { $stock } in the stock.
       *[other] { $count } cards on the table, { $stock } in the stock.
    }
said-waste = { waste }.
said-score = Score { $score }.
said-strokes = Strokes { $strokes }.
said-playable = Playable: { $cards }.
said-none-fits = No card fits.

## The tutorial of a first game. Each step has about 90 letters of room.

tutorial-step = Tutorial { $step } of { $steps }.
tutorial-play = Tap a marked card. It is one higher or lower than the { $card }.
tutorial-play-any = Tap any marked card to start your run.
tutorial-draw = No card is one higher or lower than the { $card }. Tap the face-down stock.
tutorial-go-on = Play on while a card fits, in any suit. When none does, tap the stock.
tutorial-no-stock = Play on, in any suit. There is no stock, so look ahead.
tutorial-goal = Each card in a run earns more than the last. Clear the table to win.
tutorial-goal-strokes = Each card left on the table is a stroke. Clear the table to win.
tutorial-skip = Skip
tutorial-done = Got it

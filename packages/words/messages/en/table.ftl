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

### How to play well, in every client. Each tip's id is that of its benchmark.

title = How to play well
lead = When more than one card fits, go by the first of these that tells them apart.
free-most = Play the card that turns up the most hidden cards.
lowest-row =
    { $shape ->
        [columns] Take from the longest column, so that no card is left deep at the end.
       *[peaks] Play from the row nearest the bottom. Take the peaks down together, rather than racing up one.
    }
longest-run = Look ahead, and play the card that starts the longest run.
few-neighbours = Count the waste. Play the card with the fewest cards left that it could go on, since its chance may not come again.
measured = Each of these won more games when it was tried on tens of thousands of deals.

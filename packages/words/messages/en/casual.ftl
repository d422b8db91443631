### The web app's own game. The first table loads these, so the rest is in other catalogues.

# $deal is like “Deal 1005”.
practice-subtitle = { $deal } · practice
seen-cards = You have seen these cards, so this game is practice and does not count.
seen-cards-elsewhere = You have seen these cards in { $variant }, so this game is practice and does not count.
result = Result
review = Review
retry = Retry
new-deal = New deal
seeking-deal = Finding a deal…

## Asking before the game in hand is given up. $deal is like “Deal 1005”.

ask-retry = Start this deal again?
ask-new-deal = End your game and deal again?
ask-go-back = Go back and practise?
ends-as-loss = Your game of { $variant } ({ $deal }) will end, and count as a loss.
ends-practice = Your practice game of { $variant } ({ $deal }) will end.
go-back = Go back

## Faults that do not stop play

cannot-save = This browser’s storage is full or blocked. You can play on, but games may not be saved.
damaged-data = Some saved data was damaged. It has been set aside, not erased.
newer-data = Some data was saved by a newer Longrun. It is left as it is; update to use it.
part-not-loaded = Part of Longrun could not be loaded. Reload when you are online; your game is saved.
solver-not-loaded = The solver could not be loaded. Check your connection and try again.
no-winnable-deal = Hardly any deal can be won under these rules, so yours is a random one.
deal-not-proved = The solver could not be loaded, so this deal may not be winnable.

### The web app's menu.

title = Longrun
friends = Play with friends
statistics = Statistics
devices = Play on another device
settings = Settings
keys = Keyboard
update = Update Longrun; your game is kept
this-game = This game
share-deal = Share this deal
share-replay = Share this replay
retry = Retry from the start
back = Back to my own game
finish-is-a-loss = Finishing ends this game as a loss.
privacy = No ads, no account and no tracking. Your own games stay on this device unless you link another or ask for a backup.

### One player on every device.

player-intro = Your name, streak and finished games can be the same on your phone, tablet and computer. You need no account and no password.
player-back = Back
player-done = Done

## Showing a code

code-show = Show a code
code-steps = On your other device, point the camera at the picture. Or open { $site } there, choose Menu, “Play on another device” and “I have a code”, and type this code.
code-picture = QR code that opens Longrun on your other device
code-valid = The code works once, until { $time }. Keep it to yourself. Once it is used, your finished games are kept on the server too.
code-discord = For Discord, type /solitaire link there and give it this code.
code-expired = This code has run out.
code-renew = Show a new code
code-used = Linked. Your name, streak and finished games are now the same in both places.

## Entering a code

join-enter = I have a code
join-field = Code or recovery key
join-where = Type the code shown on your other device or in Discord, or the recovery key from your paper.
join-ask = Link this device with the one that showed this code?
join-ask-named = This code belongs to { $name }. Is that you? Then link this device.
join-warning = The games of both are put together on the server, and that cannot be undone. Go on only if the code is your own.
join-yes = Link this device
join-no = Not now
join-done = Linked. You are { $name } on this device too, with the same streak and finished games.

## Devices

devices-title = Your devices
devices-unnamed = A device
devices-this = This device
devices-used = Last used { $day }
devices-remove = Remove
devices-remove-named = Remove { $device }
devices-remove-title = Remove this device?
devices-remove-text = { $device } keeps the games that it has, but gets no new ones and can no longer play as you. You can link it again with a code.
device-removed = This device is no longer linked to a player. The games on it are kept.

## Backup and the recovery key

backup-title = If you lose this device
backup-off = Apart from dailies, your games are only on this device.
backup-on = Your finished games are backed up on the server.
backup-behind = Some games have not reached the server yet. They will go by themselves.
backup-start = Back up my games
key-none = A recovery key on paper brings your name, streak and games to a new device. It needs the backup, and turns it on.
key-made = You have a recovery key.
key-make = Make a recovery key
key-replace = Make a new recovery key
key-replace-title = Replace your recovery key?
key-replace-text = The key that you wrote down before will stop working.
key-replace-yes = Replace it
key-title = Your recovery key
key-write = Write this key on paper and keep it somewhere safe. It is shown only now.
key-use = On a new device, open { $site }, choose Menu, “Play on another device” and “I have a code”, and type the key. Anyone who has it can play as you.
key-written = I have written it down

## Discord

discord-title = Discord
discord-how = To be the same player in Discord, type /solitaire link there. It gives you a code to enter here, or takes one that you show here.
discord-linked = Linked to { $name } on Discord.
discord-show-name = Use my Discord name on leaderboards
discord-show-name-note = Otherwise only your Discord servers see it.
discord-unlink = Unlink Discord
discord-unlink-title = Unlink Discord?
discord-unlink-text = Your streak and games stay with this device. In Discord you start as a new player.
discord-unlink-yes = Unlink

## The name

name-field = Your name
name-rename = Rename
name-saved = Your name is now { $name }.

## Erasing

erase = Erase me everywhere
erase-title = Erase everything?
erase-text-all = Your name, streak, dailies, puzzle rating and all finished games are erased from the server and from each of your devices. This cannot be undone.
erase-text-dailies = Your name, streak and dailies are erased from the server and from this device. Your other games stay here. This cannot be undone.
erase-yes = Erase for good
erase-no = Keep them
player-erased = Your name, streak and games on the server have been erased, here too.
erase-history-failed = The finished games on this device could not be erased, because its storage is blocked.

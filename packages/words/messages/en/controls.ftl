### The web app's shared controls.

close = Close
cancel = Cancel
copied = Copied
copy-by-hand = Copy this to share it

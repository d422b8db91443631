### Shown in place of the game. The build writes these into the page, so they take no parameters.

too-old = This browser is too old for Longrun. Please update it, or update your phone or tablet in its settings.
scripts-off = Longrun needs JavaScript to deal the cards. Please turn it on in your browser’s settings.

title = Dieser Link funktioniert nicht
advice = Vielleicht wurde er beim Kopieren abgeschnitten oder verändert.
back = Zu meiner Partie

too-long = Der Link ist länger als jede Partie.
no-variant = Der Link sagt nicht, für welches Spiel er ist.
no-deal = Der Link enthält Züge, aber kein Blatt dazu.
bad-date = Das Datum im Link muss ein echter Tag sein, geschrieben wie 2026-12-25.
bad-course = Für „course“ im Link gibt es nur: garden, seaside, castle.
bad-round = „round“ im Link muss eine ganze Zahl ab 1 sein.
bad-jokers = Für „jokers“ im Link gibt es nur: 0, 1, unlimited.
bad-facedown = Für „facedown“ im Link gibt es nur: on, true, off, false.
bad-undo = Für „undo“ im Link gibt es nur: on, true, off, false.

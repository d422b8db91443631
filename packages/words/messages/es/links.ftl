title = Este enlace no funciona
advice = Puede que se haya cortado o cambiado al copiarlo.
back = Volver a mi partida

too-long = El enlace es más largo que cualquier partida.
no-variant = El enlace no dice de qué juego es.
no-deal = El enlace tiene jugadas, pero no un reparto donde hacerlas.
bad-date = La fecha del enlace debe ser un día real, escrito como 2026-12-25.
bad-course = En el enlace, «course» debe ser uno de estos: garden, seaside, castle.
bad-round = En el enlace, «round» debe ser un número entero, de 1 en adelante.
bad-jokers = En el enlace, «jokers» debe ser uno de estos: 0, 1, unlimited.
bad-facedown = En el enlace, «facedown» debe ser uno de estos: on, true, off, false.
bad-undo = En el enlace, «undo» debe ser uno de estos: on, true, off, false.

title = Este link não funciona
advice = Ele pode ter sido cortado ou alterado ao ser copiado.
back = Voltar à minha partida

too-long = O link é mais longo do que qualquer partida.
no-variant = O link não diz de que jogo é.
no-deal = O link tem jogadas, mas nenhuma mão em que jogá-las.
bad-date = A data do link deve ser um dia real, escrito como 2026-12-25.
bad-course = No link, “course” deve ser um destes: garden, seaside, castle.
bad-round = No link, “round” deve ser um número inteiro a partir de 1.
bad-jokers = No link, “jokers” deve ser um destes: 0, 1, unlimited.
bad-facedown = No link, “facedown” deve ser um destes: on, true, off, false.
bad-undo = No link, “undo” deve ser um destes: on, true, off, false.

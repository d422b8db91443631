title = Ce lien ne fonctionne pas
advice = Il a peut-être été tronqué ou modifié lors de la copie.
back = Revenir à ma partie

too-long = Le lien est plus long que n’importe quelle partie.
no-variant = Le lien ne dit pas de quel jeu il s’agit.
no-deal = Le lien contient des coups, mais pas de donne où les jouer.
bad-date = La date du lien doit être un jour réel, écrit comme 2026-12-25.
bad-course = Dans le lien, « course » doit valoir garden, seaside ou castle.
bad-round = Dans le lien, « round » doit être un entier à partir de 1.
bad-jokers = Dans le lien, « jokers » doit valoir 0, 1 ou unlimited.
bad-facedown = Dans le lien, « facedown » doit valoir on, true, off ou false.
bad-undo = Dans le lien, « undo » doit valoir on, true, off ou false.

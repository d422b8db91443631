finish-title = Terminer cette partie ?
finish-warning =
    { $count ->
        [one] Il reste { $count } carte au tableau. La partie compte comme une défaite, et votre score est conservé.
       *[other] Il reste { $count } cartes au tableau. La partie compte comme une défaite, et votre score est conservé.
    }
finish-yes = Terminer
finish-no = Continuer

page-title = { $game } · Longrun
site-name = Longrun
door-friends = Amis
door-dailies = Du jour
door-rules = Règles
door-menu = Menu
house-subtitle = Règles maison · { $subtitle }
dismiss = Fermer
score = Score
strokes = Frappes
run = Suite
next-card = Suivante
time = Temps
waiting = Envoi…

new = Nouveau
hint = Indice
joker = Joker
joker-used = utilisé
undo = Annuler
redo = Refaire
finish = Terminer avec ce score

play-ranks = Jouez { $ranks }
play-any = Jouez n’importe quelle carte libre
draw-now = Aucune carte ne va. Touchez la pioche.
stuck = Aucune carte à jouer ni à piocher.
stuck-with-joker = Aucune carte ne va. Un joker vous relance.
stuck-with-undo = Rien ne va. Annulez, ou acceptez la défaite.
won = Vous avez gagné.
lost = Partie terminée.

face-down = Cette carte est cachée. Elle se retourne une fois jouées les cartes qui la couvrent.
tapped-waste = C’est la défausse. Jouez-y une carte libre.
dropped-elsewhere = Déposez une carte sur la défausse, ou touchez-la simplement.
no-such-rank = Aucune carte libre n’est { $rank }.
nothing-to-redo = Il n’y a rien à refaire.
seeking-hint = Recherche d’un indice…
no-hint-when-over = La partie est terminée : il n’y a plus d’indice à donner.

tableau =
    { $count ->
        [one] Tableau, { $count } carte
       *[other] Tableau, { $count } cartes
    }
stock =
    { $count ->
        [one] Piocher : { $count } carte dans la pioche
       *[other] Piocher : { $count } cartes dans la pioche
    }
waste = Défausse : { $card }
waste-counts = Montre combien de cartes de chaque valeur vous avez vues
waste-empty = vide
waste-joker = joker
place =
    { $shape ->
        [columns] colonne { $place }
       *[peaks] rangée { $row }, place { $place }
    }
slot =
    { $state ->
        [face-down] carte cachée, { place }
        [covered] { $card }, carte couverte, { place }
        [playable] { $card }, jouable, { place }
       *[exposed] { $card }, { place }
    }

said-played = Carte jouée : { $card }, suite de { $run }.
said-turned = Carte retournée : { $card }.
said-drew = Carte piochée : { $card }, il en reste { $stock }.
said-joker = Joker joué.
said-undone =
    { $move ->
        [draw] Pioche annulée.
        [joker] Joker annulé.
       *[card] Coup annulé : { $card }.
    }
said-went-back =
    { $count ->
        [one] Retour en arrière d’un coup.
       *[other] Retour en arrière de { $count } coups.
    }
said-moves =
    { $count ->
        [one] { $count } coup a été joué.
       *[other] { $count } coups ont été joués.
    }
said-cleared =
    { $shape ->
        [peaks] Pyramide { $number } vidée.
        [drawn] Bloc { $number } vidé.
       *[columns] Colonne { $number } vidée.
    }
said-position =
    { $count ->
        [one] { $count } carte au tableau, { $stock } dans la pioche.
       *[other] { $count } cartes au tableau, { $stock } dans la pioche.
    }
said-waste = { waste }.
said-score = Score : { $score }.
said-strokes = Frappes : { $strokes }.
said-playable = À jouer : { $cards }.
said-none-fits = Aucune carte ne va.

tutorial-step = Tutoriel, { $step } sur { $steps }.
tutorial-play = Défausse : { $card }. Touchez une carte marquée : elle vaut un de plus ou de moins.
tutorial-play-any = Touchez une carte marquée pour commencer votre suite.
tutorial-draw = Défausse : { $card }. Rien ne vaut un de plus ou de moins : touchez la pioche.
tutorial-go-on = Continuez tant qu’une carte va, de toute couleur. Sinon, touchez la pioche.
tutorial-no-stock = Continuez, la couleur ne compte pas. Il n’y a pas de pioche : voyez loin.
tutorial-goal = Chaque carte d’une suite rapporte plus que la précédente. Videz le tableau pour gagner.
tutorial-goal-strokes = Chaque carte restante compte une frappe. Videz le tableau pour gagner.
tutorial-skip = Passer
tutorial-done = Compris

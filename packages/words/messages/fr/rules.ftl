title = Règles : { $game }

playing = Le jeu
goal = Retirez les { $count } cartes pour gagner.
play-a-card = Une carte que rien ne couvre est libre. Jouez-en une qui vaut un de plus ou un de moins que le dessus de la défausse, la pile face visible. La couleur ne compte pas.
kings-wrap = Un roi va sur un as, et un as sur un roi.
kings-stop = Un roi ne va pas sur un as, ni un as sur un roi. Une dame peut aller sur un roi.
kings-dead = Aucune carte ne va sur un roi : il met donc fin à votre suite. Un roi ne va pas sur un as.
face-down = Une carte cachée se retourne dès qu’elle est libre.
empty-waste = La défausse est vide au départ et accepte toute carte libre.
stock = Piochez pour retourner une nouvelle carte. Cela met fin à votre suite. La pioche compte { $count } cartes et ne sert qu’une fois.
no-stock = Il n’y a pas de pioche : toute la partie est une seule suite.
joker = Un joker, si votre partie en a un, met fin à la suite, et toute carte libre peut aller dessus.
example-run = Sur un 7, la suite 8, 9, 8 monte puis redescend.
example-waste = défausse

points = Points
show-points = Voir les points
points-run = Les cartes d’une suite
points-run-figures = { $run }…
points-left = Chaque carte restée au tableau
points-peaks = Le sommet du premier, du deuxième et du troisième pic
points-group =
    { $shape ->
        [peaks] Chaque pyramide vidée
        [drawn] Chaque bloc vidé
       *[columns] Chaque colonne vidée
    }
points-win = La victoire
points-stock = Chaque carte restée dans la pioche, en cas de victoire
points-draw = Une carte piochée
points-joker = Un joker
points-undo = Une annulation
points-repeated-undo = Une annulation juste après une autre
fewest-strokes = Moins il y a de frappes, mieux c’est.
par = Le par est le meilleur résultat que permet la donne, toutes cartes connues.
win-outranks = Toute victoire passe avant toute défaite, quel que soit le score.

other-game = Règles d’un autre jeu

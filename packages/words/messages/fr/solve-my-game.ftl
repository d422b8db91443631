leave = Quitter ; vos cartes sont gardées
intro = Vous bloquez dans un autre programme, ou avec de vraies cartes ? Saisissez les cartes, et Longrun trouve le chemin.
game = Jeu
go-on = Revenir à mes cartes
enter-all = Je connais toutes les cartes
enter-all-is = Obtenir le verdict et tous les coups
enter-seen = Je ne vois que les cartes visibles
enter-seen-is = Obtenir un conseil, coup par coup
paste = Coller une liste ou une position
paste-is = Si vous avez les cartes en texte
clear = Effacer
clear-title = Effacer ces cartes ?
clear-text = Les cartes saisies et les coups joués depuis seront perdus pour de bon.

paste-label = Les cartes en texte
paste-help = Les couleurs sont facultatives. Écrivez -- pour une carte retirée et ?? pour une carte inconnue. Pour la pioche, son nombre de cartes suffit.
paste-use = Utiliser ces cartes
paste-use-as = Lire comme { $variant }
pasted-under-way =
    { $count ->
        [one] C’est une partie en cours, avec { $count } carte dans la pioche.
       *[other] C’est une partie en cours, avec { $count } cartes dans la pioche.
    }

picture = Vos cartes
waste = Défausse
stock-size = Cartes dans la pioche
stock-count = Pioche : { $count }
place-waste = dessus de la défausse
place-stock = pioche, carte { $number }
place-in-column = colonne { $place }, carte { $row }
cell =
    { $state ->
        [blank] { $place } : à saisir
        [unseen] { $place } : inconnue
        [gone] { $place } : retirée
       *[known] { $place } : { $rank }
    }

pad = Valeurs des cartes
unseen = Cachée
gone = Retirée
take-back = Annuler
solve = Résoudre
advise = Un conseil
tap-rank = Touchez la valeur : { $place }.
counted = Saisie : { $count } sur { $total }. Touchez une carte pour la changer.
last-card = La dernière carte est forcément { $card }.
all-in = Toutes les cartes sont saisies.
seen-in = Reste-t-il { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } dans la pioche ? Alors demandez conseil.
tap-to-change = Touchez une carte pour la changer.
fifth = La valeur « { $rank } » sort cinq fois, mais un jeu n’en a que quatre.
fifth-help = Touchez la carte en rouge qui est fausse, ou annulez.
fifth-seen = Cinq fois « { $rank } » ? Alors une des cartes en rouge est fausse : corrigez-la.
must-be-seen = Cette carte est face visible : touchez sa valeur.
nothing-to-take-back = Rien à annuler. Touchez une carte pour la changer.

edit = Corriger
restart = Au début
restart-title = Revenir au début ?
restart-text = Vos coups sont oubliés. Les cartes vues restent connues, pour un nouvel essai sur la même donne.
at-start = C’est ici que vous avez commencé.
working = Calcul de la position…
which-turned = Quelle carte s’est retournée ({ $place }) ?
which-drawn = Qu’avez-vous pioché ?
tap-its-rank = Touchez sa valeur.
do-play = À jouer : { $rank } ({ $place }).
do-draw = Piochez.
do-draw-known = Piochez. Ce devrait être { $card }.
did-play = J’ai joué : { $rank }
did-draw = J’ai pioché
instead = Ou indiquez ce que vous avez joué à la place
instead-play = Ou { $rank } : { $chance }
instead-draw = Ou piocher : { $chance }
chance = { SHARE($chance) }
chance-tiny = moins de 1 %
chance-of-win = Chances de gagner : { $chance }.
only-move = Il n’y a pas d’autre coup.
cannot-play = Cette carte n’est pas jouable maintenant.
goal = Objectif
goal-win = Victoire rapide
next = Coup suivant
best =
    { $outcome ->
        [won] Au mieux, vous gagnez avec { $score }.
       *[lost] Au mieux, vous faites { $score }, sans gagner.
    }
best-found =
    { $outcome ->
        [won] Meilleur résultat trouvé : une victoire avec { $score }.
       *[lost] Meilleur résultat trouvé : { $score }, sans victoire.
    }
shortest =
    { $count ->
        [one] On peut gagner en { $count } coup.
       *[other] On peut gagner en { $count } coups, pas moins.
    }
some-win = On peut gagner en { $count } coups, peut-être moins.
unwinnable = Cette partie n’est pas gagnable.
unwinnable-here = On ne peut plus gagner à partir d’ici.
unwinnable-help = Vérifiez les cartes, ou voyez le meilleur score.
undecided = La recherche s’est arrêtée avant de trouver une victoire.
see-best = Voir le meilleur score
cleared = Le tableau est vide. Vous avez gagné !
stop = Arrêtez là : aucun coup ne rapporte plus.
stuck = Il ne reste aucun coup.
all-moves = Tous les coups
points-from-here = Les points comptent à partir de la position saisie.

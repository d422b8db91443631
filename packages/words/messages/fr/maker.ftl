play = Jouer
dealing = Distribution…
clear = Vider
start = Modèle…
share-layout = Partager cette figure

begin = Touchez un point pour poser une carte, et une carte pour la retirer. Posez de { $fewest } à { $most } cartes.
too-few =
    { $count ->
        [one] { $count } carte pour l’instant. Posez-en encore { $more } pour jouer.
       *[other] { $count } cartes pour l’instant. Posez-en encore { $more } pour jouer.
    }
count = { $count } cartes sur { $most } au plus, ce qui en laisse { $stock } pour la pioche.
count-but-small = { $count } cartes sur { $most } au plus. Ainsi posées, elles seront petites sur un téléphone.
not-yet = Posez d’abord au moins { $fewest } cartes.
full = { $most } cartes, c’est le maximum. Retirez-en une pour en poser une autre.
no-room = Il n’y a pas la place pour une carte entière ici.
cleared = La grille est vide. « Annuler » ramène vos cartes.
nothing-to-clear = La grille est déjà vide.
nothing-to-undo = Il n’y a aucun changement à annuler.

grid = Votre figure
cell =
    { $state ->
        [card] Carte, rangée { $row }, colonne { $column }
        [0] Vide, rangée { $row }, colonne { $column }
        [1] Bord d’une carte, rangée { $row }, colonne { $column }
       *[other] Entre deux cartes, rangée { $row }, colonne { $column }
    }
placed = Carte posée rangée { $row }, colonne { $column }.
removed = Carte retirée rangée { $row }, colonne { $column }.
moved = Carte déplacée rangée { $row }, colonne { $column }.

odds = Ce que ça donne
winnable = Gagnable
coach-wins = Le coach gagne
share = { $percent } %
range = ({ $least }–{ $most } %)
odds-later = Ces chiffres apparaissent dès que la figure est jouable.
trying = Donnes essayées : { $deals } sur { $all }…
tried =
    { $undecided ->
        [0] Sur { $deals } donnes. La fourchette probable est entre parenthèses.
       *[other] Sur { $deals } donnes, dont { $undecided } sans verdict.
    }
said-odds = { $winnable } des donnes sont gagnables, et le coach en gagne { $coach }.

covering = Une carte est couverte par celles de la rangée du dessous qui la chevauchent.
limits = La grille fait { $width } cartes de large et { $rows } rangées de haut. Sur un écran étroit, faites-la glisser de côté.
odds-mean = « Gagnable » suppose un jeu parfait, toutes cartes connues. Le coach ne voit que ce que vous voyez.
keys = Clavier : les flèches avancent d’une demi-carte, et Entrée pose ou retire une carte. Sur le bord d’une carte, Entrée la décale. Ctrl+Z annule.

start-title = Partir d’un modèle
games = Jeux
in-hand = Sur votre table

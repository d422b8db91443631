board-empty = La liste de cartes est vide.
board-not-text = Une liste de cartes doit être du texte. Reçu : { $given }.
board-too-long = Une liste de cartes fait au plus { DIGITS($limit) } octets de texte.
not-a-card = { $given }, ligne { DIGITS($line) }, n’est pas une carte. Écrivez une valeur et une couleur, comme 7H ou 10S (C trèfle, D carreau, H cœur, S pique).
not-a-rank = { $given }, ligne { DIGITS($line) }, n’est pas une valeur. Écrivez les valeurs seules, comme 7 ou Q, ou donnez sa couleur à chaque carte.
no-positions = Une position en cours de partie va dans « Résoudre ma partie », ou à la route /v1/advice de l’API.
unseen-card = La ligne { DIGITS($line) } contient { $given } pour une carte inconnue. Il faut toutes les cartes, même cachées. { no-positions }
gone-card = La ligne { DIGITS($line) } contient { $given } pour une carte retirée. Il faut toutes les cartes, même jouées. { no-positions }
unseen-stock = La ligne { DIGITS($line) } contient { $given } à la place des cartes de la pioche. Il faut toutes les cartes, même cachées. { no-positions }
wrong-count = La ligne { DIGITS($line) } indique { $count }, mais ce n’est pas le nombre de cartes qui suivent.
card-twice-on-line = La carte { $card } ({ $name }) apparaît deux fois à la ligne { DIGITS($line) }.
card-twice = La carte { $card } ({ $name }) apparaît deux fois, aux lignes { DIGITS($first) } et { DIGITS($line) }.
fifth-of-rank = À la ligne { DIGITS($line) }, la valeur « { $rank } » apparaît une cinquième fois, mais un jeu n’en a que quatre.
found-cards =
    { $found ->
        [one] { DIGITS($found) } carte
       *[other] { DIGITS($found) } cartes
    }
deck-size = Cette liste compte { found-cards }, mais une donne en a 52 : les rangées depuis le haut, puis la défausse, puis la pioche.
fixed-waste = { $variant } commence par « Foundations: { $card } ».
pile-twice =
    { $pile ->
        [stock] La ligne { DIGITS($line) } donne la pioche une seconde fois.
       *[waste] La ligne { DIGITS($line) } donne la défausse une seconde fois.
    }
pile-missing =
    { $pile ->
        [stock] Il manque la pioche : ajoutez une ligne commençant par « Talon: ».
       *[waste] Il manque la défausse : ajoutez une ligne commençant par « Foundations: ».
    }
own-layout = votre figure
line-count = { $variant } compte { lines-wanted }
own-line-count = Votre figure compte { lines-wanted }
lines-wanted =
    { $shape ->
        [rows] { $lines ->
            [one] { $lines } rangée
           *[other] { $lines } rangées
        }
       *[columns] { $lines } colonnes
    }, une par ligne, mais cette liste a { $found ->
        [one] { DIGITS($found) } ligne de ce type
       *[other] { DIGITS($found) } lignes de ce type
    }.
line-length =
    La ligne { DIGITS($line) } compte { found-cards }, mais pour { $variant }, { $part ->
        [stock] la pioche
        [waste] la défausse
        [rows] la rangée { $place }
       *[columns] la colonne { $place }
    } { $wanted ->
        [0] n’en a aucune
       *[other] en a { $wanted }
    }.
across-or-down =
    Ces cartes peuvent se lire en travers ou colonne par colonne. { $stock ->
        [0] Pour { $variant }, écrivez chacune des { $lines } colonnes sur sa propre ligne, la carte libre en dernier.
       *[other] Pour { $variant }, écrivez une ligne « Talon: » avec les { $stock } cartes de la pioche, une ligne « Foundations: » avec la carte de la défausse, puis chacune des { $lines } colonnes sur sa propre ligne, la carte libre en dernier.
    }

position-unseen = Pour résoudre une position, il faut connaître toutes les cartes, et il manque ici { found-cards }. Demandez plutôt conseil à « Résoudre ma partie » ou à la route /v1/advice de l’API.
position-no-waste = La ligne { DIGITS($line) } doit donner la carte du dessus de la défausse.
position-gone-under = La carte { $place } de la ligne { DIGITS($line) } ne peut pas avoir été retirée : une carte la couvre encore.
position-exposed-unseen = La carte { $place } de la ligne { DIGITS($line) } ne peut pas être inconnue : rien ne la couvre, elle est donc visible.
position-short-line = La ligne { DIGITS($line) } compte { found-cards } sur { $wanted }. Écrivez -- pour chaque carte retirée et ?? pour chaque carte inconnue.
position-long-stock = La ligne { DIGITS($line) } met { found-cards } dans la pioche, qui en contient au plus { $wanted }.
position-long-waste = La ligne { DIGITS($line) } met { found-cards } dans la défausse, mais le tableau et la pioche n’ont pu en fournir que { $wanted }.
position-too-few = Cette position compte { found-cards }, mais il faut les { $wanted } des rangées depuis le haut, puis la défausse, puis la pioche ou son nombre de cartes. Écrivez -- pour chaque carte retirée.

other-variant = Cette liste convient pour { $fits }, pas pour { $variant }. { $cause }
with-missing =
    { $more ->
        [0] { $cause } Il manque : { $named }.
        [one] { $cause } Il manque : { $named } et { $more } autre.
       *[other] { $cause } Il manque : { $named } et { $more } autres.
    }

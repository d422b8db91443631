intro = Toutes les cartes sont visibles, pioche comprise. Un seul premier coup gagne, et ce n’est pas le début de la plus longue suite.
rated = Énigme suivante
rated-is = Choisie selon votre niveau
daily-is =
    { $result ->
        [solved] Résolue aujourd’hui. Une autre arrive demain
        [missed] Tentée aujourd’hui. Une autre arrive demain
       *[untried] La même pour tous aujourd’hui
    }
streak = Série
streak-is =
    { $length ->
        [0] De plus en plus dur, jusqu’à la première erreur
       *[other] Reprendre à { $length } d’affilée
    }
solved-count = Du premier essai
solved-of = { $solved } sur { $tried }
best-streak = Meilleure série
first-try-counts =
    { $settled ->
        [true] Seul votre premier essai à une énigme compte pour votre niveau.
       *[false] Seul votre premier essai à une énigme compte. Votre niveau varie vite au début, puis se stabilise.
    }
estimate-means = La difficulté d’une énigme est une estimation, tirée des façons de la jouer et non des résultats des joueurs.
share = Partager cette énigme

finding = Recherche d’une énigme…
in-a-row = D’affilée
streak-over = Série finie à
waste = Défausse
next-draw = Pioche
later-draws = Puis
draw-card = Piocher : { $card }
later-cards = Puis, dans la pioche : { $cards }
drawn-in-order = La pioche se tire dans l’ordre, à partir de la gauche.
why = Pourquoi ?
replay = Rejouer
next = Suivante
new-streak = Autre série

reveal-title = Montrer la solution ?
reveal-rated = Cette énigme comptera comme un échec pour votre niveau.
reveal-streak = Cette énigme comptera comme un échec pour votre niveau, et votre série s’arrêtera.
reveal-yes = Montrer
reveal-no = Chercher encore

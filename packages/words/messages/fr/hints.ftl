card-wins = Jouez { $card } : c’est la victoire.
card-leads-to-win = Jouez { $card } : vous pouvez gagner ensuite.
card-leads-to-win-with-joker = Jouez { $card } : avec un joker plus tard, vous pouvez gagner.
card-starts-long-run = Jouez { $card } : { $count } autres cartes peuvent suivre.
card-starts-run = Jouez { $card } : vous pourrez enchaîner { $cards }.
card-clears-peak = Jouez { $card } : cela vide un pic.
card-clears-column = Jouez { $card } : cela vide une colonne.
card-uncovers = Jouez { $card } : cela libère { $cards }.
card-turns-up =
    { $count ->
        [1] Jouez { $card } : cela retourne une carte.
       *[2] Jouez { $card } : cela retourne deux cartes.
    }
card-only = Jouez { $card } : c’est la seule carte jouable.
card-scores = Jouez { $card } : cela améliore votre score.
card-promising = Jouez { $card } : des cartes jouables, c’est la plus prometteuse.
draw-leads-to-win = Piochez : vous pouvez gagner ensuite.
draw-leads-to-win-with-joker = Piochez : avec un joker plus tard, vous pouvez gagner.
draw-keeps =
    { $count ->
        [one] Piochez et gardez { $cards }, qui peut valoir davantage plus tard.
       *[other] Piochez et gardez { $cards }, qui peuvent valoir davantage plus tard.
    }
draw-keeps-many = Piochez et gardez les cartes jouables, qui peuvent valoir davantage plus tard.
draw-nothing-fits = Piochez : aucune carte ne va.
draw-odds = Piochez : aucune carte ne va. Vous pourriez jouer avec { $useful } des { $unseen } cartes inconnues.
draw-sure = Piochez : aucune carte ne va. Vous pourriez jouer avec chacune des { $unseen } cartes inconnues.
joker-leads-to-win = Jouez un joker : vous pouvez gagner ensuite.
joker-leads-to-win-with-joker = Jouez un joker : avec un autre plus tard, vous pouvez gagner.
joker-scores = Jouez un joker : la partie n’est plus gagnable, mais il améliore votre score.
joker-only = Jouez un joker : aucune carte ne va et la pioche est vide.
joker-promising = Jouez un joker : c’est sans doute votre meilleure chance de gagner.
joker-pays = Jouez un joker : c’est sans doute le meilleur coup pour votre score.

stop-before-draw = Arrêtez là : piocher coûterait sans doute plus que cela ne rapporte.
stop-before-joker = Arrêtez là : un joker n’améliorerait sans doute pas votre résultat.
stop-without-move = Plus aucun coup ne peut vous aider.

title = Cartes vues
summary =
    { $count ->
        [0] Vous avez vu toutes les cartes.
        [one] { $count } carte reste inconnue.
       *[other] { $count } cartes restent inconnues.
    }
seen =
    { $count ->
        [one] { $count } vue
       *[other] { $count } vues
    }
rank = { $rank } : { $waste } dans la défausse, { $tableau } au tableau, { $unseen } à découvrir.
key-waste = Dans la défausse
key-tableau = Au tableau
key-unseen = À découvrir

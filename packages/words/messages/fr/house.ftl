layout = Figure
layout-usual = Habituelle
layout-own = La vôtre
covered = Cartes couvertes
face-up = Visibles
face-down = Cachées
kings = Rois
kings-wrap = Boucle
kings-stop = Arrêt
kings-dead = Blocage
kings-wrap-note = Le roi et l’as se suivent
kings-stop-note = Le roi et l’as ne se suivent pas
kings-dead-note = Aucune carte ne va sur un roi
scoring = Barème
scoring-peaks = Pics
scoring-golf = Golf
scoring-golf-peaks = Golf pics
scoring-strokes = Frappes
scoring-hogue = Hogue
scoring-arcade = Arcade
scoring-peaks-note = Les longues suites paient ; toute victoire bat toute défaite
scoring-golf-note = Des bonus à la victoire ; jokers et annulations coûtent
scoring-golf-peaks-note = Comme Golf, mais les suites paient double
scoring-strokes-note = Une frappe par carte restante ; le moins est le mieux
scoring-hogue-note = Celui de l’inventeur : les pics paient, piocher coûte
scoring-arcade-note = De gros points pour les longues suites et les pics

changed-hole = figure { $hole }
changed-layout = figure personnelle de { $count } cartes
changed-face-up = cartes visibles
changed-face-down = cartes cachées
changed-kings =
    { $kings ->
        [wrap] boucle roi-as
        [stop] arrêt aux rois
       *[dead] rois bloquants
    }
changed-scoring = barème { $scoring }
changes = Règles maison : { $changes }
game-and-changes = { $variant } ({ $changes })

more-options = Plus d’options
reset = Rétablir
reset-label = Rétablir les règles habituelles

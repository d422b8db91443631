choose = Classement par
choice-day = Jour
choice-week = Semaine
choice-month = Mois
title-week = Donnes du jour, semaine du { $when }
title-month = Donnes du jour en { $when }
earlier-week = Semaine précédente
later-week = Semaine suivante
earlier-month = Mois précédent
later-month = Mois suivant
rule = Chaque donne du jour rapporte jusqu’à { $most } points : le pourcentage des joueurs du jour que vous avez égalés ou battus. Vos { $days } meilleurs jours sont additionnés.
points = Points
days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
nobody = Personne n’a terminé de donne du jour sur cette période.

this-week = Total des donnes de cette semaine
last-week = Total des donnes de la semaine dernière
this-month = Total des donnes de ce mois
last-month = Total des donnes du mois dernier

par-pending = Calcul du par…
par-failed = Le par n’a pas pu être calculé.
par-not-exact = Meilleur score trouvé pour cette donne : { $score }.
par-is-a-win = Cette donne est gagnable. Le par, sa meilleure victoire, est de { $score }.
par = Le par, le mieux que permet cette donne, est de { $score }.
not-counted = Une partie rejouée ou d’entraînement ne compte pas dans vos statistiques.
helped = Partie avec aide : elle compte, même pour votre série, mais n’établit aucun record de score, de suite ou de temps.
share = Partager

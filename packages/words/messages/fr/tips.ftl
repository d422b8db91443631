title = Pour bien jouer
lead = Quand plusieurs cartes sont jouables, suivez le premier de ces conseils qui les départage.
free-most = Jouez la carte qui retourne le plus de cartes cachées.
lowest-row =
    { $shape ->
        [columns] Prenez dans la plus longue colonne, pour qu’aucune carte ne reste enfouie à la fin.
       *[peaks] Jouez dans la rangée la plus basse. Attaquez les pics ensemble, plutôt que d’en gravir un seul.
    }
longest-run = Voyez loin, et jouez la carte qui lance la plus longue suite.
few-neighbours = Comptez la défausse. Jouez la carte à qui il reste le moins de cartes où se poser, car l’occasion ne reviendra peut-être pas.
measured = Chacun de ces conseils a fait gagner plus de parties, à l’essai sur des dizaines de milliers de donnes.

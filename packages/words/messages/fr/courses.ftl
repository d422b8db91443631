course-garden = Jardin
course-seaside = Bord de mer
course-castle = Château
summary-garden = Facile : de petites figures et une pioche bien fournie.
summary-seaside = Moyen : des passages étroits où il vaut mieux prévoir.
summary-castle = Difficile : des murs épais, une pioche courte et des rois sévères.

hole-fence = Clôture
hole-butterfly = Papillon
hole-snail = Escargot
hole-tulip = Tulipe
hole-cherries = Cerises
hole-toadstool = Champignon
hole-beehive = Ruche
hole-cottage = Chaumière
hole-fir = Sapin

hole-anchor = Ancre
hole-ring = Bouée
hole-sailboat = Voilier
hole-fish = Poisson
hole-lighthouse = Phare
hole-starfish = Étoile de mer
hole-jellyfish = Méduse
hole-crab = Crabe
hole-shell = Coquillage

hole-key = Clé
hole-crown = Couronne
hole-shield = Bouclier
hole-throne = Trône
hole-banners = Bannières
hole-swords = Épées croisées
hole-goblet = Coupe
hole-tower = Tour
hole-keep = Donjon

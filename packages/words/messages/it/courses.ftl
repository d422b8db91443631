course-garden = Giardino
course-seaside = Spiaggia
course-castle = Castello
summary-garden = Dolce: schemi piccoli e mazzo abbondante.
summary-seaside = Medio: passaggi stretti che premiano un buon piano.
summary-castle = Difficile: mura spesse, mazzo corto e re severi.

hole-fence = Steccato
hole-butterfly = Farfalla
hole-snail = Chiocciola
hole-tulip = Tulipano
hole-cherries = Ciliegie
hole-toadstool = Fungo
hole-beehive = Alveare
hole-cottage = Casetta
hole-fir = Abete

hole-anchor = Ancora
hole-ring = Salvagente
hole-sailboat = Barca a vela
hole-fish = Pesce
hole-lighthouse = Faro
hole-starfish = Stella marina
hole-jellyfish = Medusa
hole-crab = Granchio
hole-shell = Conchiglia

hole-key = Chiave
hole-crown = Corona
hole-shield = Scudo
hole-throne = Trono
hole-banners = Stendardi
hole-swords = Spade incrociate
hole-goblet = Calice
hole-tower = Torre
hole-keep = Rocca

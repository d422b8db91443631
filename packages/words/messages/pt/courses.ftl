course-garden = Jardim
course-seaside = Praia
course-castle = Castelo
summary-garden = Leve: desenhos pequenos e monte de sobra.
summary-seaside = Médio: passagens estreitas que premiam um bom plano.
summary-castle = Difícil: muros grossos, monte curto e reis rigorosos.

hole-fence = Cerca
hole-butterfly = Borboleta
hole-snail = Caracol
hole-tulip = Tulipa
hole-cherries = Cerejas
hole-toadstool = Cogumelo
hole-beehive = Colmeia
hole-cottage = Chalé
hole-fir = Pinheiro

hole-anchor = Âncora
hole-ring = Boia
hole-sailboat = Veleiro
hole-fish = Peixe
hole-lighthouse = Farol
hole-starfish = Estrela-do-mar
hole-jellyfish = Água-viva
hole-crab = Caranguejo
hole-shell = Concha

hole-key = Chave
hole-crown = Coroa
hole-shield = Escudo
hole-throne = Trono
hole-banners = Estandartes
hole-swords = Espadas cruzadas
hole-goblet = Cálice
hole-tower = Torre
hole-keep = Fortaleza

course-garden = Jardín
course-seaside = Playa
course-castle = Castillo
summary-garden = Suave: diseños pequeños y mazo de sobra.
summary-seaside = Medio: pasos estrechos que premian un buen plan.
summary-castle = Difícil: muros gruesos, poco mazo y reyes estrictos.

hole-fence = Valla
hole-butterfly = Mariposa
hole-snail = Caracol
hole-tulip = Tulipán
hole-cherries = Cerezas
hole-toadstool = Hongo
hole-beehive = Colmena
hole-cottage = Casita
hole-fir = Abeto

hole-anchor = Ancla
hole-ring = Salvavidas
hole-sailboat = Velero
hole-fish = Pez
hole-lighthouse = Faro
hole-starfish = Estrella de mar
hole-jellyfish = Medusa
hole-crab = Cangrejo
hole-shell = Vieira

hole-key = Llave
hole-crown = Corona
hole-shield = Escudo
hole-throne = Trono
hole-banners = Estandartes
hole-swords = Espadas cruzadas
hole-goblet = Cáliz
hole-tower = Torre
hole-keep = Fortaleza

course-garden = Garten
course-seaside = Küste
course-castle = Burg
summary-garden = Leicht: kleine Legebilder und ein großer Stapel.
summary-seaside = Mittel: enge Passagen, in denen sich ein Plan lohnt.
summary-castle = Schwer: dicke Mauern, ein knapper Stapel und strenge Könige.

hole-fence = Gartenzaun
hole-butterfly = Schmetterling
hole-snail = Schnecke
hole-tulip = Tulpe
hole-cherries = Kirschen
hole-toadstool = Fliegenpilz
hole-beehive = Bienenkorb
hole-cottage = Häuschen
hole-fir = Tanne

hole-anchor = Anker
hole-ring = Rettungsring
hole-sailboat = Segelboot
hole-fish = Fisch
hole-lighthouse = Leuchtturm
hole-starfish = Seestern
hole-jellyfish = Qualle
hole-crab = Krabbe
hole-shell = Muschel

hole-key = Schlüssel
hole-crown = Krone
hole-shield = Schild
hole-throne = Thron
hole-banners = Banner
hole-swords = Schwerter
hole-goblet = Kelch
hole-tower = Turm
hole-keep = Bergfried

### The courses, and their holes. Each hole is named for what its cards look like.

course-garden = The Garden
course-seaside = The Seaside
course-castle = The Castle
summary-garden = Gentle: small layouts, and plenty of stock.
summary-seaside = Middling: narrow passages that reward a plan.
summary-castle = Hard: deep walls, a short stock and strict kings.

## The Garden

hole-fence = Picket fence
hole-butterfly = Butterfly
hole-snail = Snail
hole-tulip = Tulip
hole-cherries = Cherries
hole-toadstool = Toadstool
hole-beehive = Beehive
hole-cottage = Cottage
hole-fir = Fir tree

## The Seaside

hole-anchor = Anchor
hole-ring = Life ring
hole-sailboat = Sailing boat
hole-fish = Fish
hole-lighthouse = Lighthouse
hole-starfish = Starfish
hole-jellyfish = Jellyfish
hole-crab = Crab
hole-shell = Scallop

## The Castle

hole-key = Key
hole-crown = Crown
hole-shield = Shield
hole-throne = Throne
hole-banners = Banners
hole-swords = Crossed swords
hole-goblet = Goblet
hole-tower = Tower
hole-keep = Keep

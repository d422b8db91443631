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
hole-tulip = Tulip
hole-snail = Snail
hole-toadstool = Toadstool
hole-beehive = Beehive
hole-cherries = Cherries
hole-fir = Fir tree
hole-cottage = Cottage

## The Seaside

hole-fish = Fish
hole-sailboat = Sailing boat
hole-crab = Crab
hole-anchor = Anchor
hole-shell = Shell
hole-jellyfish = Jellyfish
hole-lighthouse = Lighthouse
hole-pier = Pier
hole-whale = Whale

## The Castle

hole-key = Key
hole-crown = Crown
hole-goblet = Goblet
hole-bridge = Bridge
hole-shield = Shield
hole-hourglass = Hourglass
hole-banners = Banners
hole-throne = Throne
hole-keep = The keep

medal = Suite de

offer = Les suites peuvent jouer une mélodie. Activer le son ?
offer-yes = Oui
offer-no = Non

drawing = Rien à jouer. Je pioche pour vous…
drawn-already = Cette carte vient d’être piochée pour vous.
said-drawn = Pioché pour vous : { $cards }.

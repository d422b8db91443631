medal = Serie de

offer = Las series pueden sonar como una melodía. ¿Activar el sonido?
offer-yes = Sí
offer-no = No

drawing = Nada encaja. Robando por ti…
drawn-already = Esa carta se acaba de robar por ti.
said-drawn = Robo automático: { $cards }.

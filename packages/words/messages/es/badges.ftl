title = Insignias
earned = Conseguidas: { $count } de { $all }
to-earn = Por conseguir
earned-on = Conseguida el { $day }
progress = Llevas { $progress } de { $target }
progress-share = Tu mejor marca: { SHARE($share) }
new =
    { $count ->
        [one] Nueva insignia
       *[other] Nuevas insignias
    }
what-counts = Las insignias salen de tus partidas terminadas, también de las antiguas y las importadas. Los reintentos y las prácticas no dan ninguna. Una partida con pistas cuenta, salvo si la insignia dice «sin ayuda».

first-win = Primera cumbre
first-win-how = Gana una partida.
ten-wins = Senderista
ten-wins-how = Gana { $count } partidas.
hundred-wins = Corona de la montaña
hundred-wins-how = { ten-wins-how }
no-net = Sin equipaje
no-net-how = Gana sin ayuda, con los comodines y la opción de deshacer desactivados.
short-run = A buen paso
short-run-how = Haz una serie de { $count } sin ayuda, en un juego con mazo.
middle-run = Viento en popa
middle-run-how = { short-run-how }
long-run = La gran serie
long-run-how = { middle-run-how }
short-streak = Triplete
short-streak-how = Gana { $count } partidas seguidas.
long-streak = Llama viva
long-streak-how = { short-streak-how }
near-par = Rozando el par
near-par-how = Gana con el { $count } % del par o más, sin ayuda.
par = Impecable
par-how = Gana con el par, lo máximo que permite el reparto, sin ayuda.
coach = Estrella de la clase
coach-how = Logra un reto de superar al maestro.
first-daily = Amanecer
first-daily-how = Termina una partida diaria.
daily-week = Siete días
daily-week-how = Termina una partida diaria { $count } días seguidos.
many-dailies = Pleno sol
many-dailies-how = Termina { $count } partidas diarias.
some-games = Espíritu viajero
some-games-how = Gana en { $count } juegos distintos, con sus propias reglas.
every-game = Baraja completa
every-game-how = Gana en cada uno de los { $count } juegos, con sus propias reglas.
first-round = Nueve hoyos
first-round-how = Termina una ronda a solas y sin ayuda.
every-course = Gran gira
every-course-how = Termina cada uno de los { $count } campos a solas y sin ayuda.
first-challenge = Aspirante
first-challenge-how = Logra un reto, en cualquier intento.
many-challenges = As de los retos
many-challenges-how = Logra { $count } retos.

daily-share-title = Diaria de { $game } en Longrun, { $date }
daily-share-won = Victoria con { $score } puntos
daily-share-finished = Terminada con { $score } puntos
daily-share = Compartir resultado

daily-dialog-title = Partidas diarias
daily-choice = Un reparto ganable al día, igual para todos
daily-day-before = Día anterior
daily-day-after = Día siguiente
daily-date = Fecha
daily-streak = Racha de días
daily-par = Par
daily-next = Próximo reparto
daily-won-of-par = Victoria con { $score } puntos · { SHARE($share) } del par
daily-finished-of-par = Terminada con { $score } puntos · { SHARE($share) } del par
daily-others-work = Los demás juegos funcionan sin el servidor.

daily-times-open = Esta diaria cuenta para el { $date }. La próxima llega el { $weekday } ({ $time }, tu hora).
daily-times-finishing = Esta diaria cuenta para el { $date }. Cierra el { $weekday } ({ $time }, tu hora).
daily-times-too-late = Ya es tarde para empezar la diaria del { $date }. Quienes la empezaron aún están terminando. Podrás jugarla sin clasificación cuando cierre ({ $time }, tu hora).
daily-times-closed = La diaria del { $date } ya cerró. Aún puedes jugar su reparto, sin clasificación.

daily-title = Diaria de { $game }
daily-one-attempt = Tienes un solo intento, que empieza al pulsar «Jugar». No hay reloj, y puedes salir y volver.
daily-play = Jugar la diaria de hoy
daily-continue = Seguir la diaria de hoy
daily-finish-yesterday = Terminar la diaria de ayer
daily-go-to-today = Ir a la diaria de hoy
daily-play-unranked = Jugar sin clasificación
daily-dealing = Repartiendo…
daily-review = Analizar mi partida
daily-moves-kept = Tus jugadas están guardadas. En cuanto el servidor responda, se enviarán y se abrirá la partida.
daily-will-retry = Esta página volverá a intentarlo sola.

daily-subtitle = Diaria, { $date }
daily-leave = Salir
daily-leave-note = se guarda
daily-ranks = Puestos
daily-finish-warning = Es tu único intento en esta diaria. Termina aquí, y tu puntuación pasa a la clasificación.
daily-leaderboard = Clasificación
daily-play-on = Seguir jugando
daily-par-later = El par, la puntuación del maestro y el análisis llegan cuando cierre esta diaria, el { $weekday } ({ $time }).
daily-par-ready = Esta diaria ya cerró, así que se puede analizar.
daily-review-later = Podrás analizar la diaria cuando cierre, el { $weekday } ({ $time }).

daily-nobody-yet = Nadie ha terminado aún esta diaria.
daily-nobody = Nadie terminó esta diaria.
daily-place = Puesto
daily-players =
    { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
daily-score = Puntos
daily-you = (tú)
daily-won = ganada

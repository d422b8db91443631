title = Calendario
first-weekday = 1
month-before = Mes anterior
month-after = Mes siguiente
day =
    { $day }: { $met } de 3 retos logrados, { $dailies ->
        [one] { $dailies } diaria jugada
       *[other] { $dailies } diarias jugadas
    }
legend = Un punto es un reto logrado; una estrella, una diaria jugada. Todo cuenta para la medalla del mes, lo juegues cuando lo juegues. Elige cualquier día.
medal =
    { $medal ->
        [bronze] Bronce de { $month }
        [silver] Plata de { $month }
        [gold] Oro de { $month }
       *[none] La medalla de { $month }
    }
towards =
    { $medal ->
        [bronze] Llevas { $count }. El bronce llega con { $needs }.
        [silver] Llevas { $count }. La plata llega con { $needs }.
       *[gold] Llevas { $count }. El oro llega con { $needs }.
    }
done = Llevas { $count } entre retos y diarias.

making = Preparando el reto…
begun = Empezado
dailies = Diarias de hoy
past-dailies = Sus diarias, sin clasificación
played = Jugada

subtitle = { $level } · { $which }
goals = Metas
start-over = Reiniciar
start-over-title = ¿Reiniciar este reto?
try-costs-nothing = Este intento termina y no te perjudica en nada. Puedes volver a intentarlo cuando quieras.
watching = Una forma de lograr la meta.
only-watching = Solo estás mirando. Elige «Reintentar» para jugar.
stop-watching = Volver a mi intento
day-met =
    { $count ->
        [1] El primero de los tres del día.
        [2] Dos de los tres del día.
       *[other] Ya tienes los tres del día. ¡Bien jugado!
    }
next-challenge = Siguiente reto
share = Compartir

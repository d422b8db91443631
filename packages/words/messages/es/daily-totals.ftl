choose = Clasificación por
choice-day = Día
choice-week = Semana
choice-month = Mes
title-week = Diarias de la semana del { $when }
title-month = Diarias de { $when }
earlier-week = Semana anterior
later-week = Semana siguiente
earlier-month = Mes anterior
later-month = Mes siguiente
rule = Cada diaria da hasta { $most } puntos: el porcentaje de jugadores de ese día a los que igualaste o superaste. Se suman tus { $days } mejores días.
points = Puntos
days =
    { $count ->
        [one] 1 día
       *[other] { $count } días
    }
nobody = Nadie ha terminado una diaria en estos días.

this-week = Suma de las diarias de esta semana
last-week = Suma de las diarias de la semana pasada
this-month = Suma de las diarias de este mes
last-month = Suma de las diarias del mes pasado

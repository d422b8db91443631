title = Cómo jugar bien
lead = Si encaja más de una carta, sigue el primero de estos consejos que las distinga.
free-most = Juega la carta que descubra más cartas ocultas.
lowest-row =
    { $shape ->
        [columns] Juega de la columna más larga, para que al final no quede ninguna carta enterrada.
       *[peaks] Juega de la fila más baja. Ve bajando los picos a la vez, en lugar de correr por uno solo.
    }
longest-run = Mira más allá y juega la carta que inicie la serie más larga.
few-neighbours = Cuenta el descarte. Juega la carta a la que le queden menos cartas donde encajar, pues quizá no tenga otra ocasión.
measured = Cada consejo hizo ganar más partidas al probarlo en decenas de miles de repartos.

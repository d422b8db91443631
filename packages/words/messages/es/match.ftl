not-your-game = Esta partida es de { $name }.
not-offered = Eso no se puede hacer en este tipo de partida.
not-seated = No tienes asiento aquí. Únete primero.
not-host = Solo puede hacerlo el anfitrión, { $name }.
not-your-turn = Es el turno de { $name }. Pasará cuando robe.
own-turn = Es tu propio turno. Al robar, lo pasas.
too-soon = Se puede saltar a un jugador tras dos minutos sin actividad.
match-full = Los { $seats } asientos están ocupados.
too-few-players = Una carrera necesita otro jugador. Invita a un amigo o dale asiento al maestro.
not-started = Este encuentro aún no ha empezado.
already-started = Este encuentro ya empezó.
match-over = Este encuentro ya terminó.
match-not-over = Este encuentro aún no ha terminado.
unknown-seat = Ese jugador ya no está aquí.
removed = El anfitrión te ha quitado de este encuentro.
stale-version = La partida ha avanzado. Así está ahora.
daily-closed = Esta diaria ya cerró.
unknown-match = No hay ningún encuentro con este código. Revísalo o pide otro: los encuentros sin terminar se guardan 30 días.

coach-name =
    { $strength ->
        [gentle] Maestro amable
        [sharp] Maestro astuto
       *[steady] Maestro firme
    }

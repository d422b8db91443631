game = Juego
one-deal = Un reparto
nine-holes = Nueve hoyos
make-live = Carrera
make-live-note = Todos juegan el mismo reparto a la vez, hasta diez minutos.
make-table = Mesa
make-table-note = Una sola partida para todos, por turnos.
make-table-no-stock = Este juego no tiene mazo, así que no se puede robar para pasar el turno.
make-leisure = Desafío
make-leisure-note = Tú juegas ahora. Tus amigos tienen un día para jugar el mismo reparto.
make-live-round-note = Todos juegan los mismos nueve hoyos a la vez, hasta media hora.
make-table-round-note = En una ronda, cada jugador tiene sus propias cartas.
make-leisure-round-note = Tú juegas ahora. Tus amigos tienen un día para jugar los mismos nueve hoyos.
friends-expected = Amigos a los que desafiar
race-coach = Competir ya con el maestro
add-coach = Dar asiento al maestro
strength-gentle = Amable
strength-steady = Firme
strength-sharp = Astuto
code-field = ¿Tienes el código de un amigo?
code-open = Abrir
recent = Tus últimos encuentros
heading =
    { $kind ->
        [table] Mesa de { $game }
        [leisure] Desafío de { $game }
       *[live] Carrera de { $game }
    }
heading-round =
    { $kind ->
        [leisure] Desafío: { $course }
       *[live] Ronda: { $course }
    }
recent-match = { $heading }, { $day }

invited = { $host } te invita.
join = Tomar asiento
no-account = No hace falta cuenta. Los demás jugadores ven tu nombre.
no-match = Ese encuentro no existe

invite-title = Invitar a amigos
invite-text = Juega conmigo a Longrun. { $heading }
invite-share = Compartir el enlace
invite-picture = Código QR del enlace a este encuentro
invite-steps = O dicta el código. Tus amigos lo escriben en { $site }, en «Jugar con amigos».
invite-done = Jugar
players = Jugadores
tag-you = tú
tag-host = anfitrión
tag-coach = máquina
tag-left = se fue
remove = Quitar
remove-named = Quitar a { $name }
remove-title = ¿Quitar a { $name }?
remove-text = No podrá volver a unirse a este encuentro.
start = Empezar
waiting-for-host = Esperando a que { $host } empiece.
take-over = Hacer de anfitrión
starting-in = Empieza en
give-up-seat = Dejar mi asiento
leave-title = ¿Dejar tu asiento?
leave-text = Los demás siguen sin ti. Puedes volver con el enlace mientras haya asiento.
leave-text-host = El siguiente jugador será el anfitrión. Puedes volver con el enlace mientras haya asiento.

race-subtitle = Carrera
race-subtitle-timed =
    { $kind ->
        [leisure] Desafío · { $time }
       *[live] Carrera · { $time }
    }
time-left = quedan { $time }
time-ends = termina el { $time }
clock-runs = El reloj corre: { $time }.
table-subtitle = Mesa
leave = Salir
standings = Puestos
rivals = Los demás jugadores
progress = Faltan: { $cards } · { $score }
progress-hole = Hoyo { $hole } · { $score }
progress-cleared = Despejó · { $score }
progress-finished = Terminó · { $score }
finish-warning = Tu puntuación queda como está, y no podrás seguir en esta carrera.
waiting-for-rivals = Ya terminaste. Los puestos saldrán cuando terminen todos.
reconnecting = Reconectando. No se pierde nada.
your-turn = Tu turno.
your-turn-title = Tu turno · Longrun
their-turn = Turno de { $name }.
their-turn-after = Turno de { $name }. Última jugada: { $move }.
skip = Saltar
end-table-warning = Esto termina la partida para toda la mesa.
table-won = La mesa ganó, con { $score }.
table-lost = La partida terminó, con { $score }.

shared-win = Victoria compartida
winner = Ganó { $name }
column-place = Puesto
column-player = Jugador
column-left = Faltan
hole-done = Fin
card-of = Tarjeta de
column-score = Puntos
column-wins = Ganadas
par = Par
par-inexact = Mejor hallado
graph = La puntuación tras cada jugada
compare = Comparar con
parted-at-once = La primera jugada ya fue distinta: tú elegiste { $mine }, y { $name }, { $theirs }.
parted =
    Coincidiste con { $name } en { $count ->
        [one] la primera jugada
       *[other] las primeras { $count } jugadas
    }. Luego, con { $waste } en el descarte, tú elegiste { $mine }, y { $name }, { $theirs }.
never-parted = Coincidiste con { $name } en todas las jugadas.
stopping = parar
review-theirs = Analizar su partida
rematch = Revancha
rematch-ready = La revancha está lista.
rematch-join = Unirme a la revancha

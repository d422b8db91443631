command = Solitarios Tri Peaks y Golf
command-play = Empieza tu propia partida
command-table = Abre una mesa donde el canal juega por turnos
command-daily = Juega el reparto de hoy, en privado
command-leaderboard = Mira cómo le fue a este servidor en la diaria
command-resume = Vuelve a mostrar el tablero de tu partida sin terminar
command-stats = Mira tus victorias y récords
command-rules = Lee cómo se juega y se puntúa
command-link = Sé el mismo jugador aquí y en la web
command-forget-me = Borra todo lo guardado sobre ti, aquí y en la web
option-variant = Qué juego (por defecto: { $game })
option-deal = Un número de reparto, como 617
option-jokers = Cuántos comodines (por defecto: lo habitual del juego)
option-winnable = Repartir una partida que se pueda ganar (por defecto: sí)
option-difficulty = Dificultad del reparto ganable (por defecto: cualquiera)
option-private = Mostrarte la partida solo a ti (por defecto: no)
option-public = Mostrarlas al canal (por defecto: no)
option-layout = El nombre de un hoyo o un dibujo: # es una carta, . un hueco y / separa las filas
option-facedown = Si las cartas cubiertas van boca abajo
option-kings = Qué puede ir sobre un rey y dónde puede ir un rey
option-scoring = Cómo se puntúa la partida
option-choice = { $name }: { $note }
option-day = Qué diaria, o las de una semana o un mes (por defecto: la de hoy)
option-code = El código de la página web (por defecto: recibir uno para escribirlo allí)
today = Hoy
yesterday = Ayer

fault = Algo falló de mi lado. Tu partida está como se guardó por última vez: inténtalo de nuevo en un momento.
too-fast = Fue mucho de golpe, así que no se hizo nada. Inténtalo de nuevo en un minuto.
dailies-off = Aquí no hay diarias: quien administra este bot no las ha configurado.
unknown-command = No conozco ese comando. Prueba `/solitaire jugar`.
unknown-button = No conozco ese botón. Prueba `/solitaire continuar`.
unknown-game = Esa partida ya no está guardada. Empieza una con `/solitaire jugar`.
for-someone-else = Esa pregunta era para otra persona.
start-your-own = Empieza la tuya con `/solitaire jugar`.
not-yours = Esa partida es de otra persona.
open-another-table = Abre otra mesa con `/solitaire mesa`.
try-again = Inténtalo de nuevo { $when }.
only-host-ends = Solo puede cerrar esta mesa su anfitrión, { $name }, o un miembro que pueda gestionar mensajes.
only-for = Eso es solo para { $games }.
jokers-offered =
    { $most ->
        [0] { $game } se juega sin comodín.
        [1] { $game } se juega sin comodín o con uno.
       *[unlimited] { $game } se juega sin comodín, con uno o con comodines sin límite.
    }
deal-or-winnable = Un número de reparto fija las cartas, así que indica `reparto` o `ganable`, no ambos.
difficulty-alone = La dificultad ya elige un reparto ganable, así que omite `reparto` y `ganable`.
table-needs-server = Una mesa necesita un canal de servidor. Aquí, prueba `/solitaire jugar`.
leaderboard-needs-server = Cada servidor tiene su clasificación, así que pídela en un servidor.
nothing-to-resume = No tienes partidas sin terminar. Empieza una con `/solitaire jugar`.
finish-daily-first = Termina primero la diaria.
already-shared = Ya compartiste este resultado aquí.

someone = Alguien
owner = Partida de **{ $name }**
figure-score = Puntos **{ $points }**
figure-strokes = Golpes **{ $strokes }**
figure-run = Serie **{ $count }**
figure-next = Próxima carta **{ $worth }**
figure-stock = Mazo **{ $count }**
figure-jokers =
    { $count ->
        [unlimited] Comodines **sin límite**
       *[other] Comodines **{ $count }**
    }
figure-cards-left = Cartas restantes **{ $count }**
figure-share = {"**"}{ SHARE($share) }** del par
stuck =
    { $ways ->
        [both] Nada encaja y no queda qué robar. Puedes jugar un comodín, deshacer o parar aquí.
        [joker] Nada encaja y no queda qué robar. Puedes jugar un comodín o parar aquí.
        [undo] Nada encaja y no queda qué robar. Puedes deshacer o parar aquí.
       *[none] Esta partida llegó a su límite de jugadas.
    }
footer-winnable = Un reparto ganable
footer-retry = Reintento: no cuenta
notice-earlier-board = Ese botón era de un tablero anterior, así que no se jugó nada. La partida está así ahora.
notice-drawn =
    { $count ->
        [one] Robaste { $cards }.
       *[other] Robaste { $count } cartas: { $cards }.
    }
notice-dealt = Ya empezó la siguiente partida. Si no ves su tablero, usa `/solitaire continuar`.
notice-skipped = Se saltó el turno de { $name }.
notice-yesterday = Empezaste esta diaria ayer. Termínala y luego pide la de hoy.

turn = Juega **{ $name }**. Al robar, pasa el turno.
table-empty = La mesa está vacía. Pulsa **Unirme** para ocuparla.
more-who-left =
    y { $count } más que ya no { $count ->
        [one] está
       *[other] están
    }
table-rules-title = En una mesa
table-rules = Un turno es una serie. Al robar se pasa, y con un comodín se conserva. Los puntos son para quien juega, no se puede deshacer y se gana o se pierde en equipo.
other-games = Otros juegos: { $games }

button-priced = { $label } { $price }
button-more-cards = Más cartas
button-no-card = Ninguna encaja
button-draw = Robar ({ $count })
button-until = Robar hasta que una encaje
button-until-priced = Robar hasta que una encaje, { $price } cada vez
button-review = Analizar en la web
button-resign = Abandonar
button-join = Unirme
button-skip = Saltar al inactivo
button-end-table = Cerrar la mesa

ask-retry = ¿Abandonar esta partida y reintentar su reparto?
ask-new = ¿Abandonar esta partida por un nuevo reparto?
ask-end-table = ¿Terminar esta partida para toda la mesa?
ask-kept = No ha cambiado nada. Sigue jugando.
ask-done =
    { $action ->
        [retry] El reparto empieza de nuevo.
        [new] El nuevo reparto está en el tablero.
       *[resign] La partida ha terminado.
    }
ask-too-late = La partida avanzó desde que pregunté, así que la dejé como está.

end-won = 🏆 **¡Mesa despejada!**
end-lost =
    { $count ->
        [one] {"**"}Fin de la partida**: queda 1 carta.
       *[other] {"**"}Fin de la partida**: quedan { $count } cartas.
    }
end-line = { $label }: **{ $points }**
end-line-counted = { $label } ({ $count }): **{ $points }**
end-longest-run = Serie más larga: { $count }
end-par = El par es { $score }.
end-par-for-win = El par es { $score }, con victoria.
end-par-inexact = El par no se sabe con certeza; la mejor línea hallada da { $score }.
end-moment = Jugada { $number }: { $verdict }

daily-closes = Esta diaria cierra { $when }.
daily-everywhere = Es el mismo reparto para todos, y el mismo intento aquí y en la web si usas `/solitaire vincular`.
result-won = {"**"}{ $name }** despejó la mesa 🏆
result-lost =
    { $count ->
        [one] {"**"}{ $name }** dejó 1 carta
       *[other] {"**"}{ $name }** dejó { $count } cartas
    }
result-streak = { $count } días seguidos
result-footer = Juégala con /solitaire diaria
leaderboard-nobody-yet = Aquí nadie la ha terminado aún. Adelántate con `/solitaire diaria`.
leaderboard-nobody = Aquí nadie la jugó.
leaderboard-players =
    { $count ->
        [one] 1 jugador en este servidor
       *[other] { $count } jugadores en este servidor
    }

stats-none = Aún no has terminado ninguna partida. Empieza una con `/solitaire jugar`.
stats-of = Partidas de **{ $name }**
stats-none-of = Aún no hay ninguna terminada.
stats-won = Ganadas: **{ $won }** de **{ $played }**
stats-daily-streak = Racha de diarias **{ $current }** (mejor: { $best })
stats-tables = Mesas ganadas: **{ $won }** de **{ $played }**
stats-more-kinds =
    { $count ->
        [one] Y 1 tipo de juego más.
       *[other] Y { $count } tipos de juego más.
    }
stats-lost = { $score } (perdida)

link-title = Discord y la web
link-code = En la página web, abre el menú, elige **Jugar en otro dispositivo**, luego **Tengo un código**, y escribe:
link-code-warning = Sirve una sola vez y vence { $when }. Quien lo escriba jugará en tu nombre, así que no se lo des a nadie.
link-other-way = Si es la página la que te muestra un código, usa `/solitaire vincular` con ese `código`.
link-joined = Eres el mismo jugador aquí y en la web, con una sola diaria, una sola racha y las mismas estadísticas.
link-name-hidden = Fuera de tus servidores de Discord eres **{ $name }**. Allí no se muestra tu nombre de Discord.
link-name-shown = Fuera de tus servidores de Discord apareces con tu nombre de Discord, **{ $name }**.
link-show-name = Mostrar allí mi nombre de Discord
link-hide-name = Ocultar allí mi nombre de Discord
link-unlink = Desvincular
link-bad-code = Eso no es un código. Un código es como `K7QM-3XPD`, y la página web lo muestra en **Jugar en otro dispositivo**.
link-unknown-code = Ese código es incorrecto, ya se usó o tiene más de diez minutos. Pide otro en la página web.
link-taken = Ese jugador está vinculado a otro usuario de Discord. Desvincúlalo primero en la página web.
link-alone = No tienes ningún jugador vinculado en la web.
unlink-title = ¿Desvincular de la web?
unlink-warning = Tus partidas, tu racha y tus estadísticas se quedan con tu jugador de la web, y aquí empiezas de cero. Puedes volver a vincularlo después.
unlink-keep = Mantener el vínculo
unlink-done = Ya no hay vínculo. Tus partidas están con tu jugador de la web.

forget-title = ¿Borrar tus datos?
forget-warning = Esto borra tus partidas, estadísticas, rachas y puestos en todas partes: en cada servidor y, si los vinculaste, en la web y en todos tus dispositivos. Te saca de todas las mesas y no se puede deshacer. Los mensajes ya publicados se quedan en sus canales.
forget-keep = Conservar mis datos
forget-erase = Borrar todo
forget-done = Se ha borrado todo lo guardado sobre ti, en todas partes.
forget-kept = No se borró nada.

alt-won = { $game }, victoria. La mesa está despejada. Puntos: { DIGITS($score) }.
alt-won-strokes = { $game }, victoria. La mesa está despejada. Golpes: { $strokes }.
alt-opening = { $game }. { $waste }.
alt-over = La partida ha terminado.
alt-any-card = Se puede jugar cualquier carta libre.
alt-stock = Mazo: { $count }.
alt-progress =
    { $count ->
        [one] Puntos: { DIGITS($score) }, serie de { $run }, queda 1 carta.
       *[other] Puntos: { DIGITS($score) }, serie de { $run }, quedan { $count } cartas.
    }
alt-progress-strokes =
    { $count ->
        [one] Golpes: { $strokes }, serie de { $run }, queda 1 carta.
       *[other] Golpes: { $strokes }, serie de { $run }, quedan { $count } cartas.
    }
alt-column = Columna { $number }: { $card }.
alt-column-covering = Columna { $number }: { $card }, luego { $ranks }.
alt-tips = Fila 1, las cimas: { $cards }.
alt-row = Fila { $number }: { $cards }.
alt-covered = { $rank } debajo
alt-hidden = oculta
alt-gap = hueco

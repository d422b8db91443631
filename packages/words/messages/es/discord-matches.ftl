command-race = Abre una carrera: todos juegan el mismo reparto, en privado
command-join = Trae a este canal una carrera, una ronda o una mesa de la web
command-pings = Elige si las mesas te avisan cuando es tu turno
command-daily-post = Publica los resultados del servidor al cerrar cada diaria (Gestionar servidor)
option-pace = Por defecto, en vivo
pace-live = En vivo: diez minutos
pace-leisure = Sin prisa: a lo largo de un día
option-match-code = El código de nueve letras o el enlace
option-pings = True para recibir avisos
option-daily-post = True para publicar, False para dejar de hacerlo
option-channel = Por defecto, este canal

button-web = Jugar en la web
button-board = Ver mi tablero
button-coach = Añadir al maestro
button-remove = Quitar a alguien
remove-whom = ¿A quién quieres quitar?
remove-nobody = Nadie más tiene asiento todavía.
remove-done = Se ha quitado a { $name }.
footer-code = Código { $code }
starts = Las cartas se reparten { $when }.
ends = Termina { $when }, o cuando todos acaben.
ends-at-leisure = Termina { $when }, o cuando hayan jugado { $count }.
board-hint = Pulsa **Ver mi tablero** para jugar. Solo tú ves tus cartas.
wins =
    { $count ->
        [one] 1 victoria
       *[other] { $count } victorias
    }
take-over = Si se ha ido, vuelve a pulsar { $when } para tomar el relevo.
open-another-race = Abre otra con `/solitaire carrera`.
not-shared = Esta es la partida personal de alguien, y nadie más puede unirse.

ping = { $user }, es tu turno en la mesa.
button-no-pings = No avisarme más
pings-on = Las mesas te avisarán cuando sea tu turno.
pings-off = Las mesas no te avisarán. `/solitaire avisos activar: True` reactiva los avisos.

daily-post-on = Al cerrar cada diaria, publicaré los resultados de este servidor en { $channel }. Allí necesito los permisos Ver canal y Enviar mensajes.
daily-post-off = No publicaré los resultados de la diaria.
daily-post-needs-server = Esto solo funciona en un servidor que haya añadido Longrun.
daily-post-needs-manager = Solo puede cambiarlo un miembro con el permiso Gestionar servidor.
daily-post-needs-token = Este Longrun aún no puede publicar por su cuenta. Quien lo administra debe darle el secreto DISCORD_TOKEN.
daily-post-title = La diaria del { $date }
daily-post-par = par { $score }
daily-post-more = y { $count } más
daily-post-streak =
    { $count ->
        [one] Racha de este servidor: 1 día
       *[other] Racha de este servidor: { $count } días
    }
button-today = { $game } de hoy

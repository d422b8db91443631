player-intro = Tu nombre, tu racha y tus partidas terminadas pueden ser los mismos en todos tus dispositivos. No necesitas cuenta ni contraseña.
player-back = Atrás
player-done = Listo

code-show = Mostrar un código
code-steps = En tu otro dispositivo, apunta la cámara a la imagen. O abre allí { $site }, elige «Menú», «Jugar en otro dispositivo» y «Tengo un código», y escribe este código.
code-picture = Código QR que abre Longrun en tu otro dispositivo
code-valid = El código sirve una sola vez (vence: { $time }). No se lo des a nadie. Cuando se use, tus partidas terminadas se guardarán también en el servidor.
code-discord = Para Discord, escribe allí /solitaire vincular y dale este código.
code-expired = Este código ha vencido.
code-renew = Mostrar otro código
code-used = Vinculado. Tu nombre, tu racha y tus partidas terminadas ya son los mismos en ambos sitios.

join-enter = Tengo un código
join-field = Código o clave de recuperación
join-where = Escribe el código que ves en tu otro dispositivo o en Discord, o la clave de recuperación que anotaste.
join-ask = ¿Vincular este dispositivo con el que mostró el código?
join-ask-named = Este código es de { $name }. ¿Eres tú? Entonces vincula este dispositivo.
join-warning = Las partidas de ambos se juntan en el servidor, y eso no se puede deshacer. Sigue solo si el código es tuyo.
join-yes = Vincular este dispositivo
join-no = Ahora no
join-done = Vinculado. También eres { $name } en este dispositivo, con la misma racha y las mismas partidas terminadas.

devices-title = Tus dispositivos
devices-unnamed = Un dispositivo
devices-this = Este dispositivo
devices-used = Último uso: { $day }
devices-remove = Quitar
devices-remove-named = Quitar { $device }
devices-remove-title = ¿Quitar este dispositivo?
devices-remove-text = { $device } conserva las partidas que tiene, pero no recibirá más ni podrá jugar en tu nombre. Puedes volver a vincularlo con un código.
device-removed = Este dispositivo ya no está vinculado a un jugador. Sus partidas se conservan.

backup-title = Si pierdes este dispositivo
backup-off = Salvo las diarias, tus partidas solo están en este dispositivo.
backup-on = Tus partidas terminadas tienen copia de seguridad en el servidor.
backup-behind = Algunas partidas aún no han llegado al servidor. Se enviarán solas.
backup-start = Hacer copia de seguridad
key-none = Una clave de recuperación en papel lleva tu nombre, tu racha y tus partidas a un dispositivo nuevo. Necesita la copia de seguridad, y la activa.
key-made = Tienes una clave de recuperación.
key-make = Crear clave de recuperación
key-replace = Crear una clave nueva
key-replace-title = ¿Cambiar tu clave de recuperación?
key-replace-text = La clave que anotaste antes dejará de funcionar.
key-replace-yes = Cambiarla
key-title = Tu clave de recuperación
key-write = Anota esta clave en un papel y guárdalo en un lugar seguro. Solo se muestra ahora.
key-use = En un dispositivo nuevo, abre { $site }, elige «Menú», «Jugar en otro dispositivo» y «Tengo un código», y escribe la clave. Quien la tenga puede jugar en tu nombre.
key-written = Ya la anoté

discord-title = Discord
discord-how = Para ser el mismo jugador en Discord, escribe allí /solitaire vincular. Te da un código para escribir aquí, o acepta uno que muestres aquí.
discord-linked = Vinculado a { $name } en Discord.
discord-show-name = Usar mi nombre de Discord en las clasificaciones
discord-show-name-note = Si no, solo lo ven tus servidores de Discord.
discord-unlink = Desvincular Discord
discord-unlink-title = ¿Desvincular Discord?
discord-unlink-text = Tu racha y tus partidas se quedan con este dispositivo. En Discord empiezas de cero.
discord-unlink-yes = Desvincular

name-field = Tu nombre
name-rename = Cambiar
name-saved = Ahora te llamas { $name }.

erase = Borrar todos mis datos
erase-title = ¿Borrar todo?
erase-text-all = Tu nombre, tu racha, tus diarias, tu nivel en acertijos y todas tus partidas terminadas se borran del servidor y de cada uno de tus dispositivos. No se puede deshacer.
erase-text-dailies = Tu nombre, tu racha y tus diarias se borran del servidor y de este dispositivo. Tus demás partidas se quedan aquí. No se puede deshacer.
erase-yes = Borrar para siempre
erase-no = Conservar
player-erased = Tu nombre, tu racha y tus partidas del servidor se han borrado, también aquí.
erase-history-failed = No se pudieron borrar las partidas terminadas de este dispositivo, porque su almacenamiento está bloqueado.

practice-subtitle = { $deal } · práctica
seen-cards = Ya viste estas cartas, así que esta partida es de práctica y no cuenta.
seen-cards-elsewhere = Ya viste estas cartas en { $variant }, así que esta partida es de práctica y no cuenta.
result = Resultado
review = Análisis
retry = Reintentar
new-deal = Nuevo reparto
seeking-deal = Buscando un reparto…

ask-retry = ¿Reiniciar este reparto?
ask-new-deal = ¿Terminar la partida y repartir de nuevo?
ask-go-back = ¿Retroceder y practicar?
ends-as-loss = Tu partida de { $variant } ({ $deal }) terminará y contará como derrota.
ends-practice = Tu práctica de { $variant } ({ $deal }) terminará.
go-back = Retroceder

cannot-save = El almacenamiento de este navegador está lleno o bloqueado. Puedes seguir jugando, pero quizá no se guarden las partidas.
damaged-data = Algunos datos guardados estaban dañados. Se han apartado, sin borrarlos.
newer-data = Algunos datos son de un Longrun más reciente. Quedan como están; actualiza para usarlos.
part-not-loaded = No se pudo cargar una parte de Longrun. Recarga cuando tengas conexión; tu partida está guardada.
solver-not-loaded = No se pudo cargar el solucionador. Revisa tu conexión e inténtalo de nuevo.
no-winnable-deal = Con estas reglas casi ningún reparto se puede ganar, así que el tuyo es al azar.
deal-not-proved = No se pudo cargar el solucionador, así que quizá este reparto no se pueda ganar.

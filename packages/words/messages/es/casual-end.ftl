par-pending = Calculando el par…
par-failed = No se pudo calcular el par.
par-not-exact = La mejor puntuación hallada para este reparto es { $score }.
par-is-a-win = Este reparto se puede ganar. El par, su mejor victoria, es { $score }.
par = El par, lo máximo que permite este reparto, es { $score }.
not-counted = Los reintentos y las prácticas no cuentan en tus estadísticas.
helped = Jugaste con ayuda: cuenta, también para tu racha, pero no marca récord de puntos, serie ni tiempo.
share = Compartir

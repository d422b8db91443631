close = Cerrar
cancel = Cancelar
copied = Copiado
copy-by-hand = Copia esto para compartirlo

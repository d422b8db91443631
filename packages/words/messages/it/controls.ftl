close = Chiudi
cancel = Annulla
copied = Copiato
copy-by-hand = Copia questo per condividerlo

close = Fechar
cancel = Cancelar
copied = Copiado
copy-by-hand = Copie isto para compartilhar

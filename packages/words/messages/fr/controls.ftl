close = Fermer
cancel = Annuler
copied = Copié
copy-by-hand = À copier pour partager

too-old = Este navegador es demasiado antiguo para Longrun. Actualízalo, o actualiza tu teléfono o tableta desde sus ajustes.
scripts-off = Longrun necesita JavaScript para repartir las cartas. Actívalo en los ajustes de tu navegador.

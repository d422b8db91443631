too-old = Questo browser è troppo vecchio per Longrun. Aggiornalo, oppure aggiorna il telefono o il tablet dalle impostazioni.
scripts-off = Longrun ha bisogno di JavaScript per dare le carte. Attivalo nelle impostazioni del browser.

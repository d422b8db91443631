too-old = Dieser Browser ist zu alt für Longrun. Bitte aktualisiere ihn, oder aktualisiere dein Handy oder Tablet in den Einstellungen.
scripts-off = Longrun braucht JavaScript, um die Karten zu geben. Bitte schalte es in den Einstellungen deines Browsers ein.

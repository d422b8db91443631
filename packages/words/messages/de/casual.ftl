practice-subtitle = { $deal } · Übung
seen-cards = Du kennst diese Karten schon. Die Partie ist daher eine Übung und zählt nicht.
seen-cards-elsewhere = Du kennst diese Karten aus { $variant }. Die Partie ist daher eine Übung und zählt nicht.
result = Ergebnis
review = Analyse
retry = Noch mal
new-deal = Neues Blatt
seeking-deal = Suche ein Blatt …

ask-retry = Dieses Blatt neu beginnen?
ask-new-deal = Partie beenden und neu geben?
ask-go-back = Zurückgehen und üben?
ends-as-loss = Deine Partie { $variant } ({ $deal }) endet und zählt als verloren.
ends-practice = Deine Übungspartie { $variant } ({ $deal }) endet.
go-back = Zurückgehen

cannot-save = Der Speicher dieses Browsers ist voll oder gesperrt. Du kannst weiterspielen, aber Partien werden vielleicht nicht gespeichert.
damaged-data = Einige gespeicherte Daten waren beschädigt. Sie wurden beiseitegelegt, nicht gelöscht.
newer-data = Einige Daten stammen von einem neueren Longrun. Sie bleiben erhalten; aktualisiere, um sie zu nutzen.
part-not-loaded = Ein Teil von Longrun ließ sich nicht laden. Lade die Seite neu, wenn du online bist; deine Partie ist gespeichert.
solver-not-loaded = Die Lösungssuche ließ sich nicht laden. Prüfe deine Verbindung und versuche es noch einmal.
no-winnable-deal = Mit diesen Regeln ist kaum ein Blatt lösbar, daher bekommst du ein zufälliges.
deal-not-proved = Die Lösungssuche ließ sich nicht laden. Dieses Blatt ist daher vielleicht nicht lösbar.

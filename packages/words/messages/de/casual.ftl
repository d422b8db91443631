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

deal-lost = Dieses Blatt ist nicht lösbar.
deal-lost-without-joker = Dieses Blatt ist ohne Joker nicht lösbar.
game-lost = Diese Partie ist nicht mehr zu gewinnen.
game-lost-without-joker = Diese Partie ist ohne Joker nicht mehr zu gewinnen.
game-lost-without-more-jokers = Diese Partie ist ohne weiteren Joker nicht mehr zu gewinnen.
go-back-moves =
    { $count ->
        [one] 1 Zug zurück
       *[other] { $count } Züge zurück
    }
go-back-priced = { go-back-moves } ({ $price })
ask-undo = Diese Züge zurücknehmen?
undo-is-final = Ein Abzug für die Rücknahme bleibt, auch wenn du die Züge wiederholst.
go-back-practice = { go-back-moves } (Übung)

cannot-save = Der Speicher dieses Browsers ist voll oder gesperrt. Du kannst weiterspielen, aber Partien werden vielleicht nicht gespeichert.
damaged-data = Einige gespeicherte Daten waren beschädigt. Sie wurden beiseitegelegt, nicht gelöscht.
newer-data = Einige Daten stammen von einem neueren Longrun. Sie bleiben erhalten; aktualisiere, um sie zu nutzen.
part-not-loaded = Ein Teil von Longrun ließ sich nicht laden. Lade die Seite neu, wenn du online bist; deine Partie ist gespeichert.
solver-not-loaded = Die Lösungssuche ließ sich nicht laden. Prüfe deine Verbindung und versuche es noch einmal.
no-winnable-deal = Mit diesen Regeln ist kaum ein Blatt lösbar, daher bekommst du ein zufälliges.
deal-not-proved = Die Lösungssuche ließ sich nicht laden. Dieses Blatt ist daher vielleicht nicht lösbar.

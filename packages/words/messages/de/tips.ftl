title = So spielst du gut
lead = Passen mehrere Karten, richte dich nach dem ersten dieser Ratschläge, der sie unterscheidet.
free-most = Spiele die Karte, die die meisten verdeckten Karten aufdeckt.
lowest-row =
    { $shape ->
        [columns] Nimm von der längsten Spalte, damit am Ende keine Karte tief vergraben liegt.
       *[peaks] Spiele aus der untersten Reihe. Trage die Gipfel gemeinsam ab, statt einen allein zu stürmen.
    }
longest-run = Schau voraus und spiele die Karte, mit der die längste Folge beginnt.
few-neighbours = Zähle die Ablage mit. Spiele die Karte, für die die wenigsten passenden Karten übrig sind, denn ihre Chance kommt vielleicht nicht wieder.
measured = Jeder dieser Ratschläge brachte im Test mit Zehntausenden Blättern mehr Siege.

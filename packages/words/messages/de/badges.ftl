title = Abzeichen
earned = Verdient: { $count } von { $all }
to-earn = Noch offen
earned-on = Verdient am { $day }
progress = Bisher { $progress } von { $target }
progress-share = Bisher höchstens { SHARE($share) }
new =
    { $count ->
        [one] Neues Abzeichen
       *[other] Neue Abzeichen
    }
what-counts = Abzeichen gibt es für beendete Partien, auch für alte und importierte, aber nicht für Wiederholungen und Übungen. Eine Partie mit Tipp zählt, außer wenn beim Abzeichen „ohne Hilfe“ steht.

first-win = Erster Gipfel
first-win-how = Gewinne eine Partie.
ten-wins = Wanderlust
ten-wins-how = Gewinne { $count } Partien.
hundred-wins = Gipfelkrone
hundred-wins-how = { ten-wins-how }
no-net = Leichtes Gepäck
no-net-how = Gewinne ohne Hilfe, wenn Joker und Rücknahme ausgeschaltet sind.
short-run = Gut zu Fuß
short-run-how = Spiele ohne Hilfe eine Folge von { $count } Karten, in einem Spiel mit Stapel.
middle-run = Voll in Fahrt
middle-run-how = { short-run-how }
long-run = Langer Atem
long-run-how = { middle-run-how }
short-streak = Hattrick
short-streak-how = Gewinne { $count } Partien hintereinander.
long-streak = Dauerbrenner
long-streak-how = { short-streak-how }
near-par = Dicht dran
near-par-how = Gewinne ohne Hilfe mit mindestens { $count } % von Par.
par = Makellos
par-how = Gewinne ohne Hilfe mit Par, dem Besten, was das Blatt hergibt.
coach = Klassenprimus
coach-how = Schaffe eine Aufgabe, bei der du den Coach schlagen musst.
first-daily = Morgenrot
first-daily-how = Beende ein Tagesspiel.
daily-week = Sieben Tage
daily-week-how = Beende an { $count } Tagen hintereinander ein Tagesspiel.
many-dailies = Mittagssonne
many-dailies-how = Beende { $count } Tagesspiele.
some-games = Entdeckergeist
some-games-how = Gewinne { $count } verschiedene Spiele ohne Hausregeln.
every-game = Alle Trümpfe
every-game-how = Gewinne jedes der { $count } Spiele ohne Hausregeln.
first-round = Neun Löcher
first-round-how = Beende eine Runde allein und ohne Hilfe.
every-course = Große Tour
every-course-how = Beende jeden der { $count } Parcours allein und ohne Hilfe.
first-challenge = Erste Hürde
first-challenge-how = Schaffe eine Aufgabe, egal in welchem Versuch.
many-challenges = Champion
many-challenges-how = Schaffe { $count } Aufgaben.

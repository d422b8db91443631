game = Jeu
one-deal = Une donne
nine-holes = Neuf trous
make-live = Course
make-live-note = Tous jouent la même donne en même temps, en dix minutes au plus.
make-table = Table
make-table-note = Vous partagez une partie, à tour de rôle.
make-table-no-stock = Ce jeu n’a pas de pioche : rien ne ferait passer la main.
make-leisure = En différé
make-leisure-note = Vous jouez maintenant. Vos amis jouent la même donne sous 24 heures.
make-live-round-note = Tous jouent les mêmes neuf trous en même temps, en une demi-heure au plus.
make-table-round-note = Dans une manche, chacun a ses propres cartes.
make-leisure-round-note = Vous jouez maintenant. Vos amis jouent les mêmes neuf trous sous 24 heures.
friends-expected = Amis à défier
race-coach = Affronter le coach
add-coach = Inviter le coach
strength-gentle = Doux
strength-steady = Solide
strength-sharp = Expert
code-field = Vous avez reçu un code ?
code-open = Ouvrir
recent = Vos derniers matchs
heading =
    { $kind ->
        [table] Table { $game }
        [leisure] { $game } en différé
       *[live] Course { $game }
    }
heading-round =
    { $kind ->
        [leisure] { $course } en différé
       *[live] Manche { $course }
    }
recent-match = { $heading }, { $day }

invited = { $host } vous invite.
join = Prendre place
no-account = Aucun compte n’est nécessaire. Les autres joueurs voient votre nom.
no-match = Match introuvable

invite-title = Inviter des amis
invite-text = Une partie de Longrun avec moi ? { $heading }
invite-share = Partager le lien
invite-picture = Code QR du lien vers ce match
invite-steps = Ou dictez le code. Vos amis le saisissent sur { $site }, dans « Jouer entre amis ».
invite-done = Jouer
players = Joueurs
tag-you = vous
tag-host = hôte
tag-coach = ordinateur
tag-left = a quitté
remove = Retirer
remove-named = Retirer { $name }
remove-title = Retirer { $name } ?
remove-text = Cette personne ne pourra plus rejoindre ce match.
start = Commencer
waiting-for-host = { $host } doit donner le départ.
take-over = Devenir l’hôte
starting-in = Départ dans
give-up-seat = Céder ma place
leave-title = Céder votre place ?
leave-text = Les autres continuent sans vous. Vous pouvez revenir par le lien tant qu’il reste une place.
leave-text-host = Le joueur suivant devient l’hôte. Vous pouvez revenir par le lien tant qu’il reste une place.

race-subtitle = Course
race-subtitle-timed =
    { $kind ->
        [leisure] En différé · { $time }
       *[live] Course · { $time }
    }
time-left = encore { $time }
time-ends = jusqu’à { $time }
clock-runs = Le temps tourne : { $time }.
table-subtitle = Table
leave = Quitter
standings = Rangs
rivals = Les autres joueurs
progress = reste { $cards } · { $score }
progress-hole = Trou { $hole } · { $score }
progress-cleared = Vidé · { $score }
progress-finished = Fini · { $score }
finish-warning = Votre score reste tel quel, et vous ne pourrez plus continuer cette course.
waiting-for-rivals = Vous avez fini. Le classement viendra quand tout le monde aura fini.
reconnecting = Reconnexion. Rien n’est perdu.
your-turn = À vous de jouer.
your-turn-title = À vous · Longrun
their-turn = À { $name } de jouer.
their-turn-after = À { $name } de jouer. Dernier coup : { $move }.
skip = Passer
end-table-warning = Cela arrête la partie pour toute la table.
table-won = La table a gagné, avec { $score }.
table-lost = La partie est terminée, avec { $score }.

shared-win = Victoire partagée
winner = { $name } a gagné
column-place = Rang
column-player = Joueur
column-left = Reste
hole-done = Fini
card-of = Feuille de score :
column-score = Score
column-wins = Victoires
par = Par
par-inexact = Meilleur trouvé
graph = Le score après chaque coup
compare = Comparer avec
parted-at-once = Vos choix diffèrent dès le premier coup : { $mine } pour vous, { $theirs } pour { $name }.
parted =
    { $name } et vous avez joué { $count ->
        [one] le même premier coup
       *[other] les mêmes { $count } premiers coups
    }. Puis, avec { $waste } sur la défausse : { $mine } pour vous, { $theirs } pour { $name }.
never-parted = { $name } et vous avez joué exactement les mêmes coups.
stopping = l’arrêt
review-theirs = Analyser sa partie
rematch = Revanche
rematch-ready = Une revanche est prête.
rematch-join = Jouer la revanche

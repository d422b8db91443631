command-race = Lancer une course : tous jouent la même donne, en privé
command-join = Amener dans ce salon une course, une manche ou une table du web
command-pings = Choisir si une table vous mentionne quand c’est votre tour
command-daily-post = Publier les résultats du serveur après chaque donne du jour (Gérer le serveur)
option-pace = Par défaut : en direct
pace-live = En direct : dix minutes
pace-leisure = En différé : sous 24 heures
option-match-code = Le code de neuf lettres, ou le lien
option-pings = True pour recevoir les mentions
option-daily-post = True pour publier, False pour arrêter
option-channel = Par défaut : ce salon

button-web = Jouer sur le web
button-board = Voir mes cartes
button-coach = Ajouter le coach
button-remove = Retirer un joueur
remove-whom = Qui voulez-vous retirer ?
remove-nobody = Personne d’autre n’a encore pris place.
remove-done = { $name } ne participe plus.
footer-code = Code { $code }
starts = Les cartes sont distribuées { $when }.
ends = Fin { $when }, ou quand tout le monde aura terminé.
ends-at-leisure = Fin { $when }, ou dès que { $count } joueurs auront joué.
board-hint = Appuyez sur **Voir mes cartes** pour jouer. Personne d’autre ne les voit.
wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
take-over = Si cette personne est partie, réappuyez { $when } pour prendre le relais.
open-another-race = Lancez-en une autre avec `/solitaire course`.
not-shared = C’est une partie en solo, que personne d’autre ne peut rejoindre.

ping = { $user }, c’est votre tour à la table.
button-no-pings = Ne plus me mentionner
pings-on = Les tables vous mentionneront quand ce sera votre tour.
pings-off = Les tables ne vous mentionneront plus. `/solitaire mentions activer: True` rétablit les mentions.

daily-post-on = Après chaque donne du jour, je publierai les résultats de ce serveur dans { $channel }. Il m’y faut les permissions « Voir le salon » et « Envoyer des messages ».
daily-post-off = Je ne publierai pas les résultats de la donne du jour.
daily-post-needs-server = Cela ne fonctionne que sur un serveur qui a ajouté Longrun.
daily-post-needs-manager = Seul un membre ayant la permission « Gérer le serveur » peut changer cela.
daily-post-needs-token = Ce Longrun ne peut pas encore publier tout seul. Son propriétaire doit lui fournir le secret DISCORD_TOKEN.
daily-post-title = La donne du { $date }
daily-post-par = par : { $score }
daily-post-more = et { $count } de plus
daily-post-streak =
    { $count ->
        [one] Série de ce serveur : { $count } jour
       *[other] Série de ce serveur : { $count } jours
    }
button-today = { $game } du jour

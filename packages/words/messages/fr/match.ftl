not-your-game = C’est { $name } qui joue cette partie.
not-offered = Ce n’est pas possible dans ce type de partie.
not-seated = Vous n’avez pas de place ici. Rejoignez d’abord le match.
not-host = Il faut être l’hôte ({ $name }) pour faire cela.
not-your-turn = C’est à { $name } de jouer. La main passe à sa prochaine pioche.
own-turn = C’est à vous de jouer. Piocher passe la main.
too-soon = On peut passer un joueur après deux minutes d’inactivité.
match-full = Les { $seats } places sont prises.
too-few-players = Une course demande un deuxième joueur. Invitez un ami, ou le coach.
not-started = Ce match n’a pas encore commencé.
already-started = Ce match a déjà commencé.
match-over = Ce match est terminé.
match-not-over = Ce match n’est pas encore terminé.
unknown-seat = Ce joueur n’est plus là.
removed = L’hôte a retiré votre place dans ce match.
stale-version = La partie a avancé. Voici où elle en est.
daily-closed = Cette donne du jour est close.
unknown-match = Aucun match n’a ce code. Vérifiez-le ou demandez-en un autre : un match inachevé est conservé 30 jours.

coach-name =
    { $strength ->
        [gentle] Coach doux
        [sharp] Coach expert
       *[steady] Coach solide
    }

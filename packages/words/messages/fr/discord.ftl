command = Les solitaires Tri Peaks et Golf
command-play = Commencer une partie en solo
command-table = Ouvrir une table où le salon joue à tour de rôle
command-daily = Jouer la donne du jour, en privé
command-leaderboard = Voir les résultats du serveur à la donne du jour
command-resume = Réafficher votre partie en cours
command-stats = Voir vos victoires et vos records
command-rules = Lire les règles et le barème
command-link = Avoir le même profil ici et sur le web
command-forget-me = Effacer toutes vos données, ici et sur le web
option-variant = Quel jeu (par défaut : { $game })
option-deal = Un numéro de donne, comme 617
option-jokers = Combien de jokers (par défaut : selon le jeu)
option-winnable = Distribuer une donne gagnable (par défaut : oui)
option-difficulty = La difficulté de la donne gagnable (par défaut : au hasard)
option-private = Ne montrer la partie qu’à vous (par défaut : non)
option-public = Les montrer au salon (par défaut : non)
option-layout = Le nom d’un trou, ou un dessin : # pour une carte, . pour un vide, / entre les rangées
option-facedown = Si les cartes couvertes sont face cachée
option-kings = Ce qui va sur un roi, et où un roi peut aller
option-scoring = Comment les points sont comptés
option-choice = { $name } : { $note }
option-day = Quel jour, quelle semaine ou quel mois (par défaut : aujourd’hui)
option-code = Le code de la page web (par défaut : recevoir un code à y saisir)
today = Aujourd’hui
yesterday = Hier

fault = Un problème est survenu de mon côté. Votre partie reste telle qu’enregistrée : réessayez dans un instant.
too-fast = Cela faisait beaucoup à la fois, alors rien n’a été fait. Réessayez dans une minute.
dailies-off = Il n’y a pas de donnes du jour ici : elles n’ont pas été configurées pour ce bot.
unknown-command = Je ne connais pas cette commande. Essayez `/solitaire jouer`.
unknown-button = Je ne connais pas ce bouton. Essayez `/solitaire reprendre`.
unknown-game = Cette partie n’est plus enregistrée. Commencez-en une avec `/solitaire jouer`.
for-someone-else = Cette question s’adressait à quelqu’un d’autre.
start-your-own = Commencez la vôtre avec `/solitaire jouer`.
not-yours = C’est la partie de quelqu’un d’autre.
open-another-table = Ouvrez une autre table avec `/solitaire table`.
try-again = Réessayez { $when }.
only-host-ends = Pour fermer cette table, il faut être l’hôte ({ $name }) ou pouvoir gérer les messages.
only-for = Cela ne vaut que pour { $games }.
jokers-offered =
    { $most ->
        [0] { $game } se joue sans joker.
        [1] { $game } se joue sans joker ou avec un seul.
       *[unlimited] { $game } se joue sans joker, avec un seul ou avec des jokers illimités.
    }
deal-or-winnable = Un numéro de donne fixe les cartes : indiquez soit `donne`, soit `gagnable`.
difficulty-alone = Une difficulté choisit pour vous une donne gagnable : n’indiquez ni `donne` ni `gagnable`.
table-needs-server = Une table demande un salon de serveur. Ici, essayez `/solitaire jouer`.
leaderboard-needs-server = Chaque serveur a son classement : demandez-le sur un serveur.
nothing-to-resume = Vous n’avez pas de partie en cours. Commencez-en une avec `/solitaire jouer`.
finish-daily-first = Terminez d’abord la donne du jour.
already-shared = Vous avez déjà partagé ce résultat ici.

someone = Quelqu’un
owner = {"**"}{ $name }** joue
figure-score = Score **{ $points }**
figure-strokes = Frappes **{ $strokes }**
figure-run = Suite **{ $count }**
figure-next = Carte suivante **{ $worth }**
figure-stock = Pioche **{ $count }**
figure-jokers =
    { $count ->
        [unlimited] Jokers **illimités**
       *[other] Jokers **{ $count }**
    }
figure-cards-left = Cartes restantes **{ $count }**
figure-share = {"**"}{ SHARE($share) }** du par
stuck =
    { $ways ->
        [both] Aucune carte ne va, et il n’y a rien à piocher. Vous pouvez jouer un joker, annuler ou vous arrêter là.
        [joker] Aucune carte ne va, et il n’y a rien à piocher. Vous pouvez jouer un joker ou vous arrêter là.
        [undo] Aucune carte ne va, et il n’y a rien à piocher. Vous pouvez annuler ou vous arrêter là.
       *[none] Cette partie a atteint sa limite de coups.
    }
footer-winnable = Une donne gagnable
footer-retry = Partie rejouée : ne compte pas
notice-earlier-board = Ce bouton datait d’un coup précédent, alors rien n’a été joué. Voici où en est la partie.
notice-drawn =
    { $count ->
        [one] Vous avez pioché { $cards }.
       *[other] Vous avez pioché { $count } cartes : { $cards }.
    }
notice-dealt = La partie suivante a commencé. Si vous ne la voyez pas, utilisez `/solitaire reprendre`.
notice-skipped = { $name } a perdu son tour.
notice-yesterday = Vous avez commencé cette donne hier. Terminez-la, puis demandez celle d’aujourd’hui.

turn = À **{ $name }** de jouer. Piocher passe la main.
table-empty = La table est libre. Appuyez sur **Rejoindre** pour la reprendre.
more-who-left =
    { $count ->
        [one] et { $count } autre qui a quitté la table
       *[other] et { $count } autres qui ont quitté la table
    }
table-rules-title = À une table
table-rules = Un tour dure une suite. Piocher passe la main, un joker la garde. Les points vont à qui joue le coup, on ne peut pas annuler, et vous gagnez ou perdez ensemble.
other-games = Autres jeux : { $games }

button-priced = { $label } { $price }
button-more-cards = Autres cartes
button-no-card = Aucune carte ne va
button-draw = Piocher ({ $count })
button-until = Piocher jusqu’à pouvoir jouer
button-until-priced = Piocher jusqu’à pouvoir jouer, { $price } par carte
button-review = Analyser sur le web
button-resign = Abandonner
button-join = Rejoindre
button-skip = Passer le joueur inactif
button-end-table = Fermer la table

ask-retry = Abandonner cette partie et rejouer sa donne ?
ask-new = Abandonner cette partie pour une autre donne ?
ask-end-table = Arrêter cette partie pour toute la table ?
ask-kept = Rien n’a changé. Continuez.
ask-done =
    { $action ->
        [retry] La donne recommence.
        [new] La nouvelle donne est distribuée.
       *[resign] La partie est terminée.
    }
ask-too-late = La partie a avancé depuis ma question, alors je n’y ai pas touché.

end-won = 🏆 **Tableau vidé !**
end-lost =
    { $count ->
        [one] {"**"}Partie terminée**, il reste { $count } carte.
       *[other] {"**"}Partie terminée**, il reste { $count } cartes.
    }
end-line = { $label } : **{ $points }**
end-line-counted = { $label } ({ $count }) : **{ $points }**
end-longest-run = Plus longue suite : { $count }
end-par = Le par est de { $score }.
end-par-for-win = Le par est de { $score }, avec une victoire.
end-par-inexact = Le par n’est pas certain ; la meilleure ligne trouvée fait { $score }.
end-moment = Coup { $number } : { $verdict }

daily-closes = Clôture de cette donne { $when }.
daily-everywhere = C’est la même donne pour tous, et le même essai ici et sur le web une fois `/solitaire associer` utilisé.
result-won = {"**"}{ $name }** a vidé le tableau 🏆
result-lost =
    { $count ->
        [one] {"**"}{ $name }** a laissé { $count } carte
       *[other] {"**"}{ $name }** a laissé { $count } cartes
    }
result-streak = { $count } jours d’affilée
result-footer = Jouez-la avec /solitaire donne-du-jour
leaderboard-nobody-yet = Personne ici ne l’a encore terminée. Ouvrez le bal avec `/solitaire donne-du-jour`.
leaderboard-nobody = Personne ici ne l’a jouée.
leaderboard-players =
    { $count ->
        [one] { $count } joueur sur ce serveur
       *[other] { $count } joueurs sur ce serveur
    }

stats-none = Vous n’avez pas encore terminé de partie. Commencez-en une avec `/solitaire jouer`.
stats-of = {"**"}{ $name }** : ses parties
stats-none-of = Aucune n’est encore terminée.
stats-won = Victoires : **{ $won }** sur **{ $played }**
stats-daily-streak = Jours d’affilée **{ $current }** (record : { $best })
stats-tables = Victoires en table : **{ $won }** sur **{ $played }**
stats-more-kinds =
    { $count ->
        [one] Et { $count } autre type de partie.
       *[other] Et { $count } autres types de partie.
    }
stats-lost = { $score } (défaite)

link-title = Discord et le web
link-code = Sur la page web, ouvrez le menu, choisissez **Jouer sur un autre appareil**, puis **J’ai un code**, et saisissez :
link-code-warning = Il ne sert qu’une fois et expire { $when }. Qui le saisit joue en votre nom : ne le donnez à personne.
link-other-way = Si c’est la page qui vous montre un code, utilisez `/solitaire associer` avec ce `code`.
link-joined = Vous avez le même profil ici et sur le web : une seule donne du jour, une seule série, les mêmes statistiques.
link-name-hidden = Hors de vos serveurs Discord, vous êtes **{ $name }**. Votre nom Discord n’y apparaît pas.
link-name-shown = Hors de vos serveurs Discord, vous apparaissez sous votre nom Discord, **{ $name }**.
link-show-name = Y montrer mon nom Discord
link-hide-name = Y masquer mon nom Discord
link-unlink = Dissocier
link-bad-code = Ce n’est pas un code. Un code ressemble à `K7QM-3XPD`, et la page web l’affiche sous **Jouer sur un autre appareil**.
link-unknown-code = Ce code est faux, a déjà servi ou date de plus de dix minutes. Demandez-en un autre sur la page web.
link-taken = Ce profil est associé à un autre compte Discord. Dissociez-le d’abord sur la page web.
link-alone = Votre compte n’est associé à aucun profil sur le web.
unlink-title = Dissocier du web ?
unlink-warning = Vos parties, votre série et vos statistiques restent à votre profil web, et vous repartez de zéro ici. Vous pourrez les associer de nouveau.
unlink-keep = Garder l’association
unlink-done = C’est dissocié. Vos parties restent à votre profil web.

forget-title = Effacer vos données ?
forget-warning = Cela efface partout vos parties, statistiques, séries et places aux classements : sur chaque serveur, ainsi que sur le web et tous vos appareils s’ils sont associés. Vous quittez toutes les tables, et c’est irréversible. Les messages déjà publiés restent dans leurs salons.
forget-keep = Garder mes données
forget-erase = Tout effacer
forget-done = Toutes vos données ont été effacées, partout.
forget-kept = Rien n’a été effacé.

alt-won = { $game }, victoire. Le tableau est vide. Score { DIGITS($score) }.
alt-won-strokes = { $game }, victoire. Le tableau est vide. Frappes { $strokes }.
alt-opening = { $game }. { $waste }.
alt-over = La partie est terminée.
alt-any-card = Toute carte libre est jouable.
alt-stock = Pioche { $count }.
alt-progress =
    { $count ->
        [one] Score { DIGITS($score) }, suite { $run }, reste { $count } carte.
       *[other] Score { DIGITS($score) }, suite { $run }, reste { $count } cartes.
    }
alt-progress-strokes =
    { $count ->
        [one] Frappes { $strokes }, suite { $run }, reste { $count } carte.
       *[other] Frappes { $strokes }, suite { $run }, reste { $count } cartes.
    }
alt-column = Colonne { $number } : { $card }.
alt-column-covering = Colonne { $number } : { $card }, puis { $ranks }.
alt-tips = Rangée 1, les sommets : { $cards }.
alt-row = Rangée { $number } : { $cards }.
alt-covered = { $rank } dessous
alt-hidden = cachée
alt-gap = vide

player-intro = Retrouvez votre nom, votre série et vos parties terminées sur votre téléphone, votre tablette et votre ordinateur. Sans compte ni mot de passe.
player-back = Retour
player-done = Terminé

code-show = Afficher un code
code-steps = Visez l’image avec la caméra de votre autre appareil. Ou ouvrez-y { $site }, choisissez « Menu », « Jouer sur un autre appareil » puis « J’ai un code », et saisissez ce code.
code-picture = Code QR qui ouvre Longrun sur votre autre appareil
code-valid = Le code sert une seule fois, jusqu’à { $time }. Gardez-le pour vous. Dès qu’il a servi, vos parties terminées sont aussi conservées sur le serveur.
code-discord = Pour Discord, tapez-y /solitaire associer et donnez ce code.
code-expired = Ce code a expiré.
code-renew = Afficher un autre code
code-used = C’est associé. Votre nom, votre série et vos parties terminées sont les mêmes des deux côtés.

join-enter = J’ai un code
join-field = Code ou clé de secours
join-where = Saisissez le code affiché sur votre autre appareil ou dans Discord, ou la clé de secours notée sur votre papier.
join-ask = Associer cet appareil à celui qui a affiché ce code ?
join-ask-named = Ce code appartient à { $name }. C’est vous ? Alors associez cet appareil.
join-warning = Les parties des deux côtés sont réunies sur le serveur, et c’est irréversible. Ne continuez que si ce code est le vôtre.
join-yes = Associer cet appareil
join-no = Plus tard
join-done = C’est associé. Vous êtes { $name } sur cet appareil aussi, avec la même série et les mêmes parties terminées.

devices-title = Vos appareils
devices-unnamed = Un appareil
devices-this = Cet appareil
devices-used = Dernière utilisation le { $day }
devices-remove = Retirer
devices-remove-named = Retirer { $device }
devices-remove-title = Retirer cet appareil ?
devices-remove-text = { $device } garde ses parties, mais n’en reçoit plus et ne peut plus jouer en votre nom. Vous pourrez l’associer de nouveau avec un code.
device-removed = Cet appareil n’est plus associé à un profil. Ses parties sont conservées.

backup-title = Si vous perdez cet appareil
backup-off = À part les donnes du jour, vos parties ne sont que sur cet appareil.
backup-on = Vos parties terminées sont sauvegardées sur le serveur.
backup-behind = Certaines parties ne sont pas encore sur le serveur. Elles partiront toutes seules.
backup-start = Sauvegarder mes parties
key-none = Une clé de secours notée sur papier ramène votre nom, votre série et vos parties sur un nouvel appareil. Elle a besoin de la sauvegarde, et l’active.
key-made = Vous avez une clé de secours.
key-make = Créer une clé de secours
key-replace = Créer une nouvelle clé
key-replace-title = Remplacer votre clé de secours ?
key-replace-text = La clé que vous aviez notée ne fonctionnera plus.
key-replace-yes = Remplacer
key-title = Votre clé de secours
key-write = Notez cette clé sur papier et gardez-la en lieu sûr. Elle ne sera plus affichée.
key-use = Sur un nouvel appareil, ouvrez { $site }, choisissez « Menu », « Jouer sur un autre appareil » puis « J’ai un code », et saisissez la clé. Quiconque la détient peut jouer en votre nom.
key-written = Je l’ai notée

discord-title = Discord
discord-how = Pour avoir le même profil dans Discord, tapez-y /solitaire associer puis saisissez ici le code reçu, ou donnez-lui un code affiché ici.
discord-linked = Associé à { $name } sur Discord.
discord-show-name = Utiliser mon nom Discord aux classements
discord-show-name-note = Sinon, seuls vos serveurs Discord le voient.
discord-unlink = Dissocier Discord
discord-unlink-title = Dissocier Discord ?
discord-unlink-text = Votre série et vos parties restent sur cet appareil. Dans Discord, vous repartez de zéro.
discord-unlink-yes = Dissocier

name-field = Votre nom
name-rename = Changer
name-saved = Vous vous appelez désormais { $name }.

erase = Effacer mes données partout
erase-title = Tout effacer ?
erase-text-all = Votre nom, votre série, vos donnes du jour, votre niveau aux énigmes et toutes vos parties terminées sont effacés du serveur et de chacun de vos appareils. C’est irréversible.
erase-text-dailies = Votre nom, votre série et vos donnes du jour sont effacés du serveur et de cet appareil. Vos autres parties restent ici. C’est irréversible.
erase-yes = Tout effacer
erase-no = Tout garder
player-erased = Votre nom, votre série et vos parties sur le serveur ont été effacés, ici aussi.
erase-history-failed = Les parties terminées de cet appareil n’ont pas pu être effacées, car son stockage est bloqué.

practice-subtitle = { $deal } · entraînement
seen-cards = Vous avez déjà vu ces cartes : cette partie est un entraînement et ne compte pas.
seen-cards-elsewhere = Vous avez déjà vu ces cartes dans { $variant } : cette partie est un entraînement et ne compte pas.
result = Résultat
review = Analyse
retry = Rejouer
new-deal = Autre donne
seeking-deal = Recherche d’une donne…

ask-retry = Recommencer cette donne ?
ask-new-deal = Arrêter la partie et redistribuer ?
ask-go-back = Revenir en arrière pour s’entraîner ?
ends-as-loss = Votre partie ({ $variant }, { $deal }) s’arrêtera et comptera comme une défaite.
ends-practice = Votre partie d’entraînement ({ $variant }, { $deal }) s’arrêtera.
go-back = Reculer

cannot-save = Le stockage de ce navigateur est plein ou bloqué. Vous pouvez jouer, mais les parties risquent de ne pas être enregistrées.
damaged-data = Certaines données enregistrées étaient abîmées. Elles ont été mises de côté, pas effacées.
newer-data = Certaines données viennent d’un Longrun plus récent. Elles restent intactes ; faites la mise à jour pour les utiliser.
part-not-loaded = Un élément de Longrun n’a pas pu être chargé. Rechargez la page une fois en ligne ; votre partie est enregistrée.
solver-not-loaded = Le solveur n’a pas pu être chargé. Vérifiez votre connexion et réessayez.
no-winnable-deal = Presque aucune donne n’est gagnable avec ces règles ; la vôtre est donc tirée au hasard.
deal-not-proved = Le solveur n’a pas pu être chargé : cette donne n’est peut-être pas gagnable.

title = Historique
won-with = Gagnée, { $score }
lost-with = Perdue, { $score }
share = { SHARE($share) } du par
daily = { $day } · donne du jour
unverified = { $day } · donne du jour, importée
helped = { $day } · avec aide
practice = { $day } · entraînement
review = Analyse
more = Voir plus

export = Exporter
import = Importer
checking = Vérification du fichier…
added =
    { $added ->
        [one] { $added } partie ajoutée.
       *[other] { $added } parties ajoutées.
    }
added-some =
    { $known ->
        [one] { added } Vous aviez déjà { $known } partie.
       *[other] { added } Vous aviez déjà { $known } parties.
    }
refused = { $cause } Rien n’a été modifié.
unreadable = Ce fichier n’a pas pu être lu.
too-big = Ce fichier dépasse la limite de { $megabytes } Mo.
not-json = Ce n’est pas un export de Longrun, ou il est tronqué : le JSON est incomplet.
not-an-export = Ce n’est pas un export de Longrun.
newer-file = Ce fichier vient d’un Longrun plus récent. Faites la mise à jour, puis importez-le.
no-games = Ce fichier ne contient pas de liste de parties.
damaged-game = La partie { $number } du fichier est abîmée. { $cause }
bad-entry = Ce n’est pas une partie.
bad-field = Son champ « { $field } » est absent ou incorrect.
unfinished = Elle n’est pas terminée.
impossible = Les règles ne permettent pas son résultat.

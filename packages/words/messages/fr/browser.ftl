too-old = Ce navigateur est trop ancien pour Longrun. Mettez-le à jour, ou mettez à jour votre téléphone ou votre tablette dans ses réglages.
scripts-off = Longrun a besoin de JavaScript pour distribuer les cartes. Activez-le dans les réglages de votre navigateur.

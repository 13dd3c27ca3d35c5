## What failed

error-open = Impossible d’ouvrir { $file } : { $cause }
error-save = Impossible d’écrire { $file } : { $cause }
error-paste = Rien n’a été collé : { $cause }
error-paste-in-field = Rien n’a été collé : ce texte est trop long pour ce champ.
error-output = Impossible d’écrire le résultat : { $cause }
error-at-line = ligne { $line } : { $cause }
error-at-board-of-line = ligne { $line }, grille { $number } : { $cause }
error-worker = L’opération a échoué à cause d’un défaut d’Ariane ({ $cause }). Votre plateau est intact.
error-set-aside = { $loss } Le fichier est gardé sous le nom { $file }.
error-no-window = Ariane ne peut pas ouvrir sa fenêtre. { $system ->
    [windows] Le pilote graphique de ce PC est absent ou trop ancien. Installez-le avec Windows Update, ou depuis le site du fabricant. Si vous passez par un bureau à distance, essayez sur le PC lui-même.
    [macos] Lancez le programme sur l’écran de ce Mac, et vérifiez que macOS est à jour.
   *[linux] Il lui faut une session graphique et un pilote compatible OpenGL 2 : installez Mesa et libxkbcommon-x11.
    } Le programme ariane-cli, lui, se passe de fenêtre. Message du système : { $cause }
error-arguments =
    Ariane a reçu un argument inconnu. Ce programme n’accepte que des noms de fichiers à ouvrir. Les commandes, comme « solve », sont celles d’ariane-cli.

    { $cause }
error-crash = Ariane s’est arrêté de façon imprévue. Relancez le programme : vous retrouverez vos plateaux. Si vous signalez ce problème, merci de citer : { $cause }
error-file-and-problem = indiquez un fichier ou un problème, pas les deux.

## The disk

error-not-found = ce fichier ou ce dossier n’existe pas. Vérifiez que le chemin est correct et que le support est branché.
error-denied = l’accès est refusé. Choisissez un autre emplacement.
error-in-use = il est ouvert dans un autre programme. Fermez-le dans ce programme, puis réessayez.
error-disk-full = le disque est plein. Faites de la place, ou choisissez un autre emplacement.
error-is-folder = c’est un dossier, pas un fichier.
error-is-lesson = ce fichier est une leçon, et non un plateau. Seule la fenêtre, « ariane », peut la présenter.
error-other = { $cause }.
error-too-large = sa taille dépasse la limite de { $megabytes } Mo.
error-would-not-open = Ariane ne pourrait pas rouvrir ce fichier, et ne l’a donc pas écrit : { $cause }
error-empty = il est vide.
error-not-text = c’est { $kind ->
    [png] une image PNG
    [jpeg] une image JPEG
    [pdf] un document PDF
    [zip] une archive zip ou un document bureautique
   *[other] un fichier binaire
    }, pas du texte.

## The contents of a file

error-newer = ce fichier est au format { $version }, et cette version d’Ariane lit jusqu’au format { $known }. Mettez Ariane à jour.
error-version = le format { $version } n’existe pas ; celui d’un plateau est le { $known }.
error-problem = « { $name } » n’est pas un problème connu d’Ariane.
error-algorithm = ce problème n’a pas d’algorithme « { $name } ». Choix possibles : { $known }.
error-field-unknown = champ « { $field } » inconnu. Champs possibles ici : { $known }.
error-name-unknown = nom « { $name } » inconnu. Choix possibles : { $known }.
error-field-missing = il manque le champ « { $field } ».
error-field-twice = le champ « { $field } » figure deux fois.
error-cut-short = le texte s’arrête trop tôt.
error-trailing = il reste du texte après la dernière parenthèse.
error-number-range = ce nombre est hors limites.
error-nesting = les parenthèses sont trop imbriquées.
error-symbol = « { $symbol } » n’est pas attendu ici.
error-backslash = dans un texte, une barre oblique inverse doit être doublée : \\.
error-inner-quote = dans un texte, un guillemet droit s’écrit \".
error-curly-quotes = un texte s’écrit entre guillemets droits : "comme ceci".
error-hash-comment = un commentaire commence par //, et non par #.
error-value-kind = ce n’est pas le genre de valeur attendu ici.
error-syntax = ce n’est pas du RON valide (en anglais : { $cause }).
error-expected = il faut ici { $what ->
    [number] un nombre entier
    [text] un texte entre guillemets droits
    [quote] un guillemet fermant
    [boolean] true ou false
    [comma] une virgule
    [colon] un deux-points
    [name] un nom
    [list] une liste entre crochets
    [list-end] une virgule ou un crochet fermant
    [closing] une virgule ou une parenthèse fermante
   *[opening] une parenthèse ouvrante
    }.
error-comma-at-end = il manque une virgule à la fin de cette ligne.
error-size = la taille doit être un entier de { $min } à { $max }, et non « { $size } ».
error-off-board = la case { $square } est hors du plateau : les lignes vont de 0 à { $rows } et les colonnes de 0 à { $columns }.
error-square-on-board = Sur le plateau, c’est la case { $square }.
error-row-on-board = Sur le plateau, c’est la ligne { $row }.
error-several = ce texte contient plusieurs plateaux, et un seul peut servir ici.
error-fast-has-no-steps = le solveur rapide n’a pas d’arbre à montrer : choisissez un algorithme du cours.
error-tree-size = Un arbre peut avoir { $nodes } nœuds, { $depth } niveaux sous sa racine et { $children } fils par nœud.
error-tree-unfinished = L’arbre s’arrête trop tôt : il manque quelque chose après son dernier caractère.
error-sizes = la taille doit être l’une de { $sizes }, et non « { $size } ».
error-format = le nom { $file } doit se terminer par .svg, .png ou .pdf.
error-no-output = indiquez le fichier à écrire, avec --output.
error-no-generator = ce problème n’a pas de grilles à générer.
error-autosave = La sauvegarde automatique échoue : ce que vous n’avez pas enregistré vous-même sera perdu à la fermeture. { $cause }
error-no-board = le fichier ne contient aucun plateau.

## Warnings of the command line

warning-idle-flag = attention : { $flag } est sans effet avec { $context }.
warning-not-solved = attention : { $flag } est sans effet, car le plateau est dessiné tel qu’il a été saisi. Ajoutez --goal first pour le résoudre.
warning-no-variants = attention : aucun autre plateau de cette taille ne donnerait d’autres réponses ; il n’y a donc qu’un sujet.
warning-board-unsolved = attention : le plateau est dessiné tel qu’il a été saisi, sans solution. { $verdict }
warning-tree-unfinished = attention : la recherche n’est pas terminée. L’arbre est dessiné tel qu’il est au nœud { $nodes }.
warning-tree-unsolved = attention : la recherche s’est terminée sans solution, et l’arbre n’en montre donc aucune.
warning-trace-stopped = attention : la recherche n’est pas terminée. La trace s’arrête ici à cause de --max-nodes ou de --timeout.
warning-trace-over = attention : la recherche se termine avant l’étape { $step } ; il n’y a donc rien à afficher.
error-lesson-version = ce fichier contient « scenes » : c’est donc une leçon, et sa version doit être { $known } ou { $later }, et non { $version }.
error-board-version = ce fichier est au format { $version }, celui des leçons, mais n’a pas de champ « scenes ». Un plateau est au format { $known }.
error-played-version = un plateau qui a un champ « played » doit être au format { $known }.
error-exercise = l’exercice « { $name } » ne peut pas être posé. { $cause }
error-same-output = --key-output désigne le même fichier que --output.

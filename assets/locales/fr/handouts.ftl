export-caption = Algorithme « { $algorithm } » : { $count } { $count ->
        [one] nœud
       *[other] nœuds
    }.
export-caption-unfinished = Algorithme « { $algorithm } » : la recherche n’est pas terminée, et en est au nœud { $count }.
export-caption-part = { $caption } Seuls les nœuds à partir du numéro { $first } sont tracés.
export = Exporter
export-worksheet = Fiche
export-board = Plateau
export-board-help = Le plateau est dessiné tel qu’il est à l’écran.
export-picture-help = Le dessin est celui d’Observer, à la même étape.
export-no-picture = Ce programme n’a pas de dessin à cette étape.
export-gaps = Lignes à effacer
export-line = { $number }. { $code }
export-advice-no-gap = Aucune ligne n’est encore effacée : cochez celles à compléter.
export-tree = Arbre
sheet-name = Nom : ______________________________      Classe : __________
sheet-key = Corrigé
sheet-variant = Sujet { $letter }
sheet-page = page { $number } sur { $count }
sheet-exercise = { $number }. { $name }
sheet-algorithm = On utilise l’algorithme « { $algorithm } ».
sheet-algorithm-first = On utilise l’algorithme « { $algorithm } », qui s’arrête à la première solution.
sheet-algorithm-all = On utilise l’algorithme « { $algorithm } », qui cherche toutes les solutions.
sheet-first-call = Le premier appel est { $call }.
sheet-stop = Arrêtez-vous juste avant que l’appel n° { $number } ne commence.
sheet-number = N°
sheet-call = Appel { $number }
sheet-move = Coup
sheet-rank = Rang
sheet-true = vrai
sheet-false = faux
sheet-seed = graine { $seed }
briefing-blocked = Une case bloquée, qui est barrée, n’est jamais libre.
exercise-listing = Compléter le programme
exercise-minimax = Remplir l’arbre, puis l’élaguer
exercise-trace = Suivre les appels
exercise-tree = Dessiner l’arbre
exercise-boards = Remplir les plateaux
exercise-counts = Compter
exercise-puzzles = Résoudre les grilles
exercise-minimax-too-large = L’arbre de ce jeu est trop grand pour une page. Choisissez une position plus avancée, une profondeur moindre, ou le jeu « Arbre de jeu » avec un petit arbre.
exercise-too-many-boards = Il y aurait trop de plateaux à remplir à la main. Suivez moins d’appels, ou prenez un plateau plus petit.
export-double-sided = Recto verso : chaque partie sur sa feuille
exercise-no-boards = Ce plateau ne peut pas être dessiné en petit pour chaque appel.
task-listing = Écrivez chaque ligne manquante. Son rôle est indiqué à côté.
task-own-listing = Écrivez chaque ligne manquante.
task-tree-calls = Dessinez un nœud par appel, sous l’appel qui le lance, dans l’ordre des appels de gauche à droite.
task-tree-arguments = Inscrivez-y les arguments qui changent.
task-count-whole = Comptez sur toute l’exécution.
sheet-own-functions = Seuls comptent ici les appels de « { $functions } ».
task-tree-labels = Inscrivez-y { $count ->
        [one] son argument
       *[other] ses arguments
    } { $names }.
task-tree-choices = Inscrivez-y le choix qui y a mené.
task-tree-results = Quand un appel se termine, ajoutez ce qu’il renvoie.
task-tree-forest = La racine représente le programme, qui lance plusieurs premiers appels.
exercise-results = Les valeurs renvoyées
exercise-no-results = Aucun appel n’a un résultat que ses seuls arguments permettent de trouver.
exercise-not-whole = Les décomptes demandent de suivre tous les appels.
count-result = Que renvoie { $call } ?
count-childless = Combien d’appels n’en lancent aucun autre ?
count-open-calls = Combien d’appels sont en cours en même temps, au plus ?
sheet-given-call = L’appel à suivre est { $call }.
sheet-own-output = Voici la sortie du programme complet :
sheet-own-output-start = Le programme complet affiche { $count } lignes, à commencer par :
task-trace-first = Notez un appel par ligne, dans l’ordre où ils commencent, avec le choix qui y a mené. Quand un appel se termine, écrivez ce qu’il renvoie : vrai ou faux. Un choix refusé ne donne pas d’appel.
task-trace-all = Notez un appel par ligne, dans l’ordre où ils commencent, avec le choix qui y a mené. Quand un appel se termine, écrivez combien de solutions ont été affichées pendant son exécution. Un choix refusé ne donne pas d’appel.
task-trace-values = Notez un appel par ligne, dans l’ordre où ils commencent, avec le coup qui y a mené. Quand un appel se termine, écrivez la valeur qu’il renvoie.
task-trace-moves = Notez un appel par ligne, dans l’ordre où ils commencent. Chaque appel joue lui-même un coup : écrivez ce coup, et son rang parmi tous les coups (1 pour le premier joué).
task-trace-spare = Il y a plus de lignes que nécessaire.
task-trace-open = Pour un appel qui n’est pas encore terminé, écrivez « en cours ».
task-trace-no-move = Pour un coup qui n’est pas encore joué, mettez un tiret à la place du rang.
task-tree-search = Dessinez un nœud par appel, sous l’appel qui le lance, et inscrivez-y le choix qui y a mené. Cochez chaque solution, et soulignez chaque impasse : un appel qui se termine sans autre appel ni solution.
task-tree-values = Dessinez un nœud par appel, sous l’appel qui le lance. Écrivez le coup sur sa branche et, quand l’appel se termine, sa valeur dans le nœud.
task-tree-moves = Dessinez un nœud par appel, sous l’appel qui le lance, et inscrivez-y le coup qu’il joue lui-même.
task-tree-shorter = Pour cet arbre, arrêtez-vous juste avant que l’appel n° { $number } ne commence.
task-tree-spare = Il y a peut-être plus de niveaux qu’il n’en faut.
task-boards = Prenez les appels dans l’ordre où ils commencent. Pour chacun, dessinez le plateau tel qu’il est au début de l’appel.
task-boards-spare = Il y a plus de plateaux que nécessaire.
task-counts = { $stop } Comptez jusque-là.
task-minimax = Écrivez dans chaque nœud sa valeur minimax. Puis barrez les branches qu’alpha-bêta ne visite jamais. Il va de gauche à droite, avec α, la plus grande valeur déjà garantie à un nœud MAX du chemin en cours, et β, la plus petite déjà garantie à un nœud MIN de ce chemin. Un nœud abandonne ses branches restantes dès que α ≥ β.
task-puzzles = Complétez chaque grille sans répéter une valeur dans une ligne, une colonne ou un bloc. Il y a { $size } valeurs.
gap-base = teste le cas de base
gap-test = teste le choix
gap-call = fait un appel récursif
gap-undo = défait le choix
gap-better = compare les valeurs
gap-cut = teste s’il faut couper
count-calls = Combien d’appels sont effectués, le premier compris ?
count-ended = Combien d’appels sont terminés ?
count-printed = Combien de solutions sont affichées ?
count-dead-ends = Combien d’appels se terminent sans autre appel ni solution (impasses) ?
count-refusals = Combien de fois le test de la boucle refuse-t-il un choix ?
count-leaves = Combien de positions reçoivent leur valeur sans autre appel ?
count-base-cases = Combien d’appels sont des cas de base ?
count-moves = Combien de coups sont joués ?
count-deepest = Quelle est la profondeur maximale ? Le premier appel est à la profondeur 0.
count-root-value = Quelle est la valeur de la racine ?
count-best-move = Quel est le meilleur coup à la racine (le plus à gauche, en cas d’égalité) ?
count-minimax-nodes = Combien de nœuds l’algorithme minimax visite-t-il, racine comprise ?
count-alphabeta-nodes = Et l’algorithme alpha-bêta ?
key-listing = Toute ligne équivalente convient aussi.
key-bounds = « ≤ 2 » signifie que l’appel renvoie 2, et qu’à cause d’une coupure ce n’est qu’une borne de la vraie valeur.
key-output = Ce que le programme affiche
key-calls = Exécuté jusqu’au bout, le programme fait { $nodes } { $nodes ->
        [one] appel
       *[other] appels
    }.
key-solutions = Exécuté jusqu’au bout, le programme fait { $nodes } { $nodes ->
        [one] appel
       *[other] appels
    }, et affiche { $count } { $count ->
        [one] solution
       *[other] solutions
    }.
key-impossible = Rien : il n’y a pas de solution. Le programme le montre en { $nodes } { $nodes ->
        [one] appel
       *[other] appels
    }.
key-stuck = Rien : il reste bloqué après { $nodes } { $nodes ->
        [one] appel
       *[other] appels
    }, ce qui ne prouve pas qu’il n’y a pas de solution.
key-too-long = Le programme n’a pas fini au bout de { $nodes } appels.
key-other-solution = Voici un résultat obtenu par une méthode plus rapide, qui n’est pas forcément celui que le programme trouverait en premier.
key-first-solutions = En voici { $count ->
        [one] la première
       *[other] les { $count } premières
    }.
export-black-and-white = Noir et blanc
export-no-paper = Une image PNG ou SVG est à la taille de son dessin.
export-no-calls = Aucun des exercices cochés ne suit les appels.
export-no-puzzles = Cochez d’abord « Résoudre les grilles ».
export-no-exercise = Cochez au moins un exercice.
export-no-seed = La graine sert au sujet B et aux nouvelles grilles.
export-search = La recherche
export-as-watched = Seulement jusqu’à l’étape observée
export-needs-watch = Faites d’abord quelques étapes de cette recherche dans Observer.
export-any-style = Auto
export-calls = Appels
export-start = le début seulement
export-whole = tous les appels
export-exercises = Exercices
export-puzzles = Nombre de grilles
export-copies = Pour la classe
export-variants = Deux sujets, A et B
export-cannot-vary = Aucun autre plateau de cette taille ne donnerait d’autres réponses.
export-seed = Graine
export-draw-again = Nouveau tirage
export-separate-key = Corrigé dans un fichier à part
export-save = Enregistrer le fichier…
export-save-sheet = La fiche…
export-save-key = Le corrigé…
export-suffix-tree = arbre
export-suffix-sheet = fiche
export-suffix-key = corrigé
export-preview = Aperçu
export-making = Mise en page…
export-page = Page { $number }
export-pages = { $count } { $count ->
        [one] page
       *[other] pages
    }
export-pages-with-key = Fiche : { $sheet }. Corrigé : { $key }.
exercise-not-for-problem = Il ne concerne pas ce problème.
export-advice-straight = Ces appels ne comportent aucun retour en arrière. Essayez toutes les solutions, plus d’appels ou un autre plateau.
export-advice-no-cut = Alpha-bêta ne coupe aucune branche de cet arbre.
task-trace-window = Les deux derniers arguments d’un appel sont α et β, tels qu’il les reçoit.

program = Mon programme
view-write = Écrire
purpose-typing = Ctrl+Entrée exécute le programme. Échap quitte l’éditeur, et F2 y ramène.
purpose-outcome = Un verdict ne vaut que pour cette entrée. Passez à Observer (F3) pour suivre l’exécution pas à pas.
program-stem = programme
program-take-grid = Prendre sa grille de sudoku
program-edit-line = Modifier la ligne { $line }
editor-name = Code du programme
editor-hint = Tapez ou collez un programme ici.
editor-comment = Commenter ou décommenter
editor-find = Rechercher
editor-find-next = Occurrence suivante
editor-find-previous = Occurrence précédente
editor-find-close = Fermer la recherche
editor-find-count = { $count ->
        [0] introuvable
       *[other] { $number } sur { $count }
    }
notebook-copy = L’éditeur contient une copie du code de { $file }. « Enregistrer » l’écrit dans un fichier .py, et le notebook reste tel quel.
notebook-not-written = Ariane n’écrit jamais dans un notebook, car ses textes et ses résultats seraient perdus. Choisissez un nom qui se termine par .py.
source-unwritable = la ligne { $line } contient le signe « { $sign } », absent de l’encodage « { $encoding } ». Retirez ce signe, ou la ligne « coding » en tête du programme.
lost-program = Le programme qui était dans l’éditeur n’a pas pu être relu.
program-still-edited = { $file } est affiché avec vos modifications non enregistrées. Annuler revient au contenu du fichier.
program-replaced = Le programme que vous n’aviez pas enregistré est dans Fichier › Versions remplacées.
replaced-program = Programme de { $count } { $count ->
        [one] ligne
       *[other] lignes
    }
run-code-wrong = Code : erreur à la ligne { $line }
run-code-call = Code : l’appel fautif est fait à la ligne { $line }
run-code-helper = Code : la fonction de la ligne { $line } a décidé, avec ses auxiliaires
run-code-tests = Code : regardez d’abord les tests de la ligne { $line }
run-code-place = Code : le problème se voit à la ligne { $line }
code-edit = Modifier ce programme
program-welcome = Écrivez et observez votre programme
program-about = Tapez une fonction récursive en Python ou en OCaml, ou ouvrez un fichier ou un notebook, puis appuyez sur Ctrl+Entrée. Ariane dessine l’arbre de ses appels, avec sa pile et ce qu’il affiche. Pour le sudoku, les reines, le cavalier, Hanoï, les permutations et les n-uplets, elle dessine aussi le plateau, et cherche le premier appel fautif. Pour tout autre exercice, un TP compare chaque fonction à un corrigé : voyez le menu TP.
program-hint = Si le programme n’appelle jamais sa fonction, tapez un appel dans le champ « Appel ». Si Ariane se trompe de problème, changez « Lu comme ». Dans l’éditeur, Tab et Maj+Tab indentent les lignes, Ctrl+/ les commente, et Ctrl+F cherche un texte. Votre fichier ne change que si vous enregistrez.
program-help = Un programme tourne dans le Python ou l’OCaml de ce PC, avec tous vos droits, et seulement quand vous cliquez sur Exécuter. Il est arrêté après 200 000 appels, 20 secondes de calcul, 4 Mo d’affichage ou 1 Go de mémoire. Un verdict ne vaut que pour cette entrée, et ce n’est pas une note.
purpose-program = Un verdict ne vaut que pour cette entrée. Avancez avec les flèches, et cliquez sur un appel de l’arbre pour y aller.
purpose-after-run = Exécuté avec { $releases }. { $purpose }
purpose-folder = Vérifiez d’un coup les programmes de toute une classe. Un verdict ne vaut que pour les données essayées, et ce n’est pas une note.
view-folder = Classe
program-open = Ouvrir un programme
program-examples = Exemples, utilisables sans rien installer
program-run = Exécuter
program-run-new = Exécuter la nouvelle version
program-ready = Rien n’a encore été exécuté. Pour lancer ce programme, appuyez sur Exécuter (Ctrl+Entrée).
program-no-sandbox = Un programme exécuté n’est pas isolé : il a tous vos droits sur ce PC, y compris celui d’effacer des fichiers.
program-running = { $file } s’exécute.
program-running-why = Si vous l’arrêtez, les appels déjà faits pourront quand même être observés.
program-not-run = Rien n’a pu être exécuté.
program-changed = Cette exécution n’est plus à jour.
program-changed-why = Le programme ou son appel a changé depuis.
program-hidden = Où ce programme se trompe-t-il ?
program-hidden-why = Suivez-le pas à pas dans Observer, et cherchez le premier appel fautif. Corrigez-le ensuite dans Écrire, puis relancez-le.
program-show-verdict = Afficher le verdict
program-make-call = Faire cet appel
program-go-to = Observer l’appel { $call }
program-verdict = Verdict
program-task-running = Exécution de { $file }
program-task-judging = Lecture des appels
program-inputs = Réponses
program-inputs-help = Ce que le programme lit au clavier. Les réponses restent affichées tant que vous ne les effacez pas.
program-call = Appel
program-call-hint = par exemple { $call }
program-answers = Réponses au clavier
program-answers-hint = par exemple 8 ; oui
program-read-as = Lu comme
program-inferred = Automatique
program-no-board = Sans plateau
program-function = fonction
program-board = plateau
picture = Dessin
picture-lost = Rien à dessiner à cette étape.
picture-table = Table : { $variable }
picture-grid = Grille : { $variable }
picture-tree = Arbre : { $variable }
picture-list = Liste : { $variable }
picture-any-list = Liste
picture-linked-list = Liste chaînée : { $variable }
picture-turtle = Dessin de la tortue
picture-way-back = La remontée
picture-table-caption = Se remplit au retour des appels. Les cases bleues attendent.
picture-grid-caption = Le cadre marque cet appel, le bleu les appels en cours, les autres teintes les appels finis.
picture-tree-caption = Les appels en cours forment un chemin, que leurs résultats remontent.
picture-list-caption = Une ligne par appel en cours, à partir du premier.
picture-turtle-caption = En bleu, les traits de cet appel. Cliquez sur un trait pour aller à son appel.
picture-way-back-caption = Chaque ligne montre où un appel en cours s’est interrompu. La case recevra le résultat de l’appel du dessus.
picture-undrawn = Non dessiné : { $orders }.
picture-first-strokes = Seuls les { $count } premiers traits sont dessinés.
picture-first-levels = Seuls { $levels } niveaux de ses { $count } nœuds sont dessinés.
picture-some-items = Sur ses { $count } éléments, « … » remplace ceux qui sont omis.
picture-too-large = La valeur de { $variable } est trop grande ou trop enchevêtrée pour être dessinée.
picture-more-calls = { $count } autres appels en cours
picture-known = Déjà dans la table : aucun autre appel n’est nécessaire.
purpose-practise-program = À vous de dire quel appel vient ensuite, ou ce que renvoie celui-ci.
purpose-compare-programs = Mettez cette exécution à côté d’une précédente, ou d’un exemple.
program-not-in-lab = Fermez d’abord le TP.
program-needs-run = Exécutez d’abord un programme qui fait des appels récursifs.
compare-trees = Arbres
compare-with = à côté de
compare-no-rival = Choisir…
compare-run = { $name } : { $count } { $count ->
        [one] appel
       *[other] appels
    }
compare-choose-rival = Choisissez un exemple ci-dessus, ou exécutez un autre programme : il sera mis à côté de celui-ci.
growth-calls = Appels (échelle logarithmique)
growth-count = Exécuter et compter
growth-call-of = L’appel à lancer dans { $name }
growth-about = Écrivez n pour le nombre qui grandit, comme dans fib(n) ou tri(list(range(n))). Chaque appel est exécuté pour n de 1 à { $largest }, toujours à partir d’un mémo vide.
growth-remark = { $name } : { $reason }
growth-needs-n = l’appel doit contenir n, comme dans fib(n) ou tri(list(range(n))).
growth-no-function = aucune fonction { $function } n’y est définie au premier niveau.
growth-other-function = cet appel ne mène pas à { $function }.
growth-too-many = plus de { $count } appels pour n = { $n } ; le décompte s’arrête là.
growth-raised = pour n = { $n }, il s’arrête sur une erreur : { $error }
growth-unfinished = pour n = { $n }, l’appel ne lance aucune récursion, ou ne se termine pas.
program-needs-file = Tapez ou ouvrez d’abord un programme.
program-not-here = Cet onglet ne le propose pas.
program-write-in = Écrire en { $language }
interpreter-find = Le plus récent de ce PC
interpreter-choose = Choisir votre { $language }…
interpreter-chosen = Les programmes tourneront désormais dans { $path }.
path-to-folder = Saisissez le chemin du dossier :
run-calls-so-far = { $count } { $count ->
    [one] appel
   *[other] appels
    }
run-calls = { $count } { $count ->
        [one] appel
       *[other] appels
    } sur { $total }
run-code = Code
run-output = Sortie
run-copy-output = Copier toute la sortie
run-inspector = Appels
run-variables = Variables
run-helpers = Auxiliaires
inside-heading = L’appel { $number }, { $call }, appelle :
inside-first-only = L’appel { $number }, { $call }, appelle trop de fonctions pour toutes les noter. Les premières :
inside-nothing = L’appel { $number } n’appelle aucune autre fonction du programme.
inside-unrecorded = Les fonctions auxiliaires ne sont notées qu’au début de l’exécution, et l’appel { $number } vient plus tard.
inside-own-call = appel { $number } : { $call }
inside-run-again = Relancer pour les voir
inside-too-many = Cet appel utilise trop de fonctions auxiliaires pour toutes les noter.
inside-not-repeated = Le programme n’a pas fait les mêmes appels cette fois-ci : impossible de montrer les fonctions auxiliaires de cet appel. S’il tire au hasard, fixez la graine, par exemple avec random.seed(1).
run-globals = Hors de la fonction
class-open = Choisir un dossier
class-run = Tout exécuter
class-copy = Copier le tableau
class-task = Vérification des programmes
class-welcome = Choisissez un dossier, ou un zip, qui contient les fichiers .py ou .ml, ou les notebooks, de vos élèves.
class-welcome-why = Chacun aura sa ligne, avec son verdict. Rien n’est exécuté sans votre accord.
class-warning = « Tout exécuter » lance le code de { $count ->
        [one] ce programme
       *[other] ces { $count } programmes
    } sur ce PC.
class-warning-why = Ils ne sont pas isolés : chacun a tous vos droits, y compris celui d’effacer des fichiers. N’exécutez que du code de confiance.
class-progress = { $done } sur { $count } vérifiés.
class-tally = Justes : { $right }. Avec une erreur : { $faults }. Inachevés : { $unfinished }. Indéterminés : { $unknown }.
class-done-why = Cliquez sur une ligne (ou flèches, puis Entrée) pour observer le programme à son premier appel fautif. F6 ramène ici.
class-latecomers = { $count } { $count ->
        [one] fichier est arrivé
       *[other] fichiers sont arrivés
    } depuis l’ouverture. Rouvrez le dossier pour voir et exécuter tout ce qu’il contient.
class-reopen = Rouvrir le dossier
class-edited = { $count } { $count ->
        [one] fichier a changé depuis sa vérification, et n’est pas compté
       *[other] fichiers ont changé depuis leur vérification, et ne sont pas comptés
    }. Exécutez à nouveau tous les programmes.
class-stopped = La vérification a été arrêtée : { $count } { $count ->
        [one] programme n’a pas été exécuté
       *[other] programmes n’ont pas été exécutés
    }.
class-outdated = Ces verdicts ne sont plus à jour : « Lu comme » ou les entrées ont changé.
class-outdated-why = Exécutez à nouveau tous les programmes, ou rétablissez les réglages précédents.
class-needs-folder = Choisissez d’abord un dossier.
class-needs-check = Exécutez d’abord les programmes.
class-file = Fichier
class-problem = Problème
class-calls = Appels
class-bad-call = Premier appel fautif
class-line = Ligne où l’erreur se voit
class-finding = Ce que voit Ariane
class-not-run = non exécuté
class-row-edited = à revérifier
class-row-edited-why = Ce fichier, ou un fichier qu’il utilise, a changé ou a disparu depuis sa vérification.
purpose-program-idle = Un programme ne s’exécute que si vous cliquez sur Exécuter (Ctrl+Entrée).
run-crashed = Dans { $function }, lors de l’erreur
run-own = Dans l’appel récursif

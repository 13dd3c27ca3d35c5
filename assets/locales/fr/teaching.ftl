## Practise

view-practise = S’exercer
bare = { $text }
practise-go-back = Revenir en arrière
practise-place = Emplacement { $number }
practise-second-click = Cliquez maintenant sur la destination.
practise-right = Question { $number } réussie. { $sequel }
practise-not-first = Ce choix est permis, mais ce n’est pas celui que l’algorithme prend en premier.
practise-tried = Ce choix a déjà été essayé dans cet appel.
practise-too-early = Il reste un choix à essayer dans cet appel.
practise-hint = Coup de pouce
practise-hint-leaf = C’est une solution si tous les choix sont faits et qu’aucune règle n’est enfreinte.
practise-skip = Passer
practise-skipped = Question { $number } passée. { $sequel }
practise-over = La recherche est terminée.
practise-tally = Erreurs : { $mistakes }. Coups de pouce : { $hints }. Questions passées : { $skips }.

## Compare

view-compare = Comparer
compare-race = Ce plateau
compare-growth = Croissance
compare-map = Carte des départs
compare-budget = Jusqu’à { $count } nœuds
compare-again = Relancer
compare-stopped = Arrêté avant la fin : il manque des résultats.
compare-copy = Copier le tableau
compare-watch = L’observer
compare-how-long = Combien cela coûte-t-il ?
column-algorithm = Algorithme
column-outcome = Résultat
column-solutions = Solutions
column-nodes = Nœuds
column-tests = Tests
column-backtracks = Retours
column-time = Durée
estimate-exact = Arbre entier, compté : { $nodes } { $nodes ->
    [one] nœud
   *[other] nœuds
    }, en { $time }.
estimate-probed = Arbre entier, estimé : { $nodes } nœuds (± { $spread } %), soit environ { $time } sur cet ordinateur.
estimate-steady = Arbre entier, estimé : { $nodes } nœuds, soit environ { $time } sur cet ordinateur.
estimate-unreliable = Arbre entier, très grossièrement : { $nodes } nœuds, soit { $time } sur cet ordinateur. L’arbre est très irrégulier : il est peut-être bien plus grand.
estimate-bound = Arbre entier, estimé sans les coupures : au plus { $nodes } nœuds, soit { $time } sur cet ordinateur.
estimate-beyond = Arbre entier, estimé : plus de { $nodes } nœuds. Aucun ordinateur n’en viendra jamais à bout.
estimate-beyond-without-cuts = Arbre entier, estimé sans les coupures : plus de { $nodes } nœuds.
growth-help = Nœuds de l’arbre entier, en échelle logarithmique.
map-help = Chaque case indique les nœuds visités quand la recherche part de cette case. Cliquez sur une case pour observer sa recherche.
space-powers = nⁿ
space-factorials = n!

## Handouts


## Help

menu-help = Aide
help-tab = À propos de cet onglet
shortcuts = Raccourcis clavier
present = Mode présentation
leave-presentation = Quitter la présentation
help-views = Jouer permet d’essayer à la main, sans modifier le plateau préparé. Observer déroule un algorithme du cours pas à pas, en avant comme en arrière. S’exercer vous demande sa prochaine décision, à partir de l’étape observée. Comparer met les algorithmes côte à côte.
help-words = Un nœud est un appel de la fonction récursive, le premier compris. Un test est l’examen d’un candidat.
help-credits = Ariane { $version }, sous licence MIT ou Apache 2.0. Polices : Inter, DejaVu, Hack et Noto Emoji. Icônes : Lucide. Listes de mots : Dicollecte et SCOWL.
shortcut-focus = Commande suivante
shortcut-focus-keys = Tab
shortcut-cursor = Parcourir un plateau, un arbre
shortcut-cursor-keys = ← ↑ → ↓
shortcut-act = Y cliquer ; clic droit
shortcut-act-keys = Espace ; Suppr
shortcut-zoom = Zoom
shortcut-zoom-keys = Ctrl +, Ctrl −, Ctrl 0
practise-go-back-keys = Retour arrière
shortcut-unfocus = Quitter la commande
shortcut-unfocus-keys = Échap
practise-hint-resume = Cet appel en était à { $last } : reprenez juste après. { $hint } S’il ne reste rien, revenez en arrière.
practise-ask-leaf = Cet appel n’a plus de choix à faire. Est-ce une solution, ou une impasse ?
practise-ask-again = { $prompt } (Dernier essai : { $last })
practise-solution = Une solution
practise-dead-end = Une impasse
practise-is-solution = C’est une solution : tous les choix sont faits, et aucune règle n’est enfreinte.
practise-went-back = Aucun autre choix ne convenait : l’appel se termine, et on défait le dernier choix.
practise-aim-first = Objectif : jouer le rôle de l’algorithme, jusqu’à sa première solution ou à la fin de sa recherche.
practise-aim-end = Objectif : jouer le rôle de l’algorithme, jusqu’au bout.
practise-aim-some = Objectif : jouer le rôle de l’algorithme, pour ses { $count } prochaines décisions.
practise-progress = Question { $number } sur { $count }
practise-score = Résultat : { $right } sur { $count } du premier coup.
practise-heading = { $problem }, algorithme « { $algorithm } »
practise-copy = Copier le résultat
practise-go-on = Continuer
estimate-first = La première solution peut venir à tout moment. { $whole_tree }
shortcut-fill = L’arbre seul
compare-watch-this = Observer « { $name } »
compare-linear = Linéaire
compare-log = Logarithmique
compare-with-n = Et avec n =
compare-other-size = Autre taille
compare-cost-of = { $name } : { $remark }
compare-tree-part = Seuls les { $count } premiers nœuds sont tracés
column-comparisons = Comparaisons
column-tests-help = Un test est l’examen d’un candidat.
column-comparisons-help = Ce que coûtent les tests et la vérification d’un tableau rempli : une comparaison par choix antérieur relu, et une par case consultée dans un tableau de booléens.
map-start = Départ
map-squares = Cases
map-light = claires
map-dark = foncées
map-solved = solution trouvée
map-impossible = aucune solution
map-stuck = reste bloqué
map-stopped = trop de nœuds
compare-tree-failures = { $count ->
    [0] Aucun nœud inutile
    [one] 1 nœud ne mène à aucune solution
   *[other] { $count } nœuds ne mènent à aucune solution
    }
compare-tree-cuts = { $count ->
    [0] Aucune coupure
    [one] 1 coupure
   *[other] { $count } coupures
    }

## What a comparison shows

finding-gain = « { $name } » visite { $gain } que « { $other } », { $purpose }.
finding-times-fewer = { $ratio } fois moins de nœuds
finding-fewer = { $count } { $count ->
        [one] nœud
       *[other] nœuds
    } de moins
finding-for-same = pour { $count ->
        [one] la même solution
       *[other] les { $count } mêmes solutions
    }
finding-for-some = pour { $count ->
        [one] une solution
       *[other] { $count } solutions
    }
finding-for-others = mais trouve { $count ->
        [one] une solution
       *[other] { $count } solutions
    } au lieu de { $other }
finding-for-first = pour arriver à une première solution
finding-for-none = pour prouver qu’il n’y a pas de solution
finding-for-same-answer = pour le même résultat
finding-for-answer = un par appel
finding-alone = L’arbre de « { $name } » compte { $nodes }, { $purpose }.
finding-unfinished = « { $name } » n’a pas fini au bout de { $nodes }.
finding-neither = Aucun des deux algorithmes n’a fini au bout de { $nodes }.
finding-only-one = « { $name } » termine en { $nodes }. « { $other } » n’a pas fini au bout de { $budget }.
finding-stuck = « { $name } » reste bloqué après { $nodes }, ce qui ne prouve pas qu’il n’y a pas de solution.
finding-equal = Les deux algorithmes visitent { $nodes }.
finding-fewer-comparisons = { $ratio } fois moins de comparaisons
finding-cheaper = Tous deux visitent { $nodes }, mais « { $name } » fait { $gain }.
finding-growth = { $setting } : { $nodes } pour « { $name } », contre { $other_nodes } pour « { $other } ».
finding-growth-alone = { $setting } : { $nodes }.
finding-map = « { $name } » trouve une solution depuis { $share }.
finding-map-remark = « { $name } » trouve une solution depuis { $share } : { $remark }.
finding-map-share = { $count } { $count ->
        [one] case
       *[other] cases
    } sur { $total }
finding-map-light = toutes sont claires
finding-map-dark = toutes sont foncées
finding-map-stuck = il reste bloqué en partant { $count ->
        [one] d’une case
       *[other] de { $count } cases
    }
finding-map-none = Il n’y a aucune solution, quelle que soit la case de départ.
cost-about = environ { $nodes } nœuds
cost-more = plus de { $nodes } nœuds
cost-at-most = au plus { $nodes } nœuds
cost-beyond-without-cuts = plus de { $nodes } nœuds sans les coupures
cost-time = environ { $time } sur cet ordinateur
cost-time-at-most = au plus { $time } sur cet ordinateur
cost-never = hors de portée de tout ordinateur
cost-unfinished = recherche inachevée
cost-counted = { $time } · { $outcome }
finding-growth-equal = { $setting }, « { $name } » et « { $other } » visitent tous deux { $nodes }.
practise-hint-start = { $hint } S’il n’y en a pas, revenez en arrière.
practise-wrong = « { $answer } » : non. { $objection }
practise-resume = Reprendre la série interrompue, à la question { $number }
practise-steps = De l’étape { $first } à l’étape { $last }.
practise-corrected = Question { $number } : bonne réponse, cette fois. { $sequel }
growth-help-estimates = Un point creux est une estimation.
growth-help-spaces = Une courbe grise est une formule, pour comparer.
growth-at-size = avec n = { $count }
growth-for-all = Pour trouver toutes les solutions { $size }
growth-for-answer = En tout, { $size }
sentence = { $text }.

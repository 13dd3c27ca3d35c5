## Practise

view-practise = S’exercer
bare = { $text }
labelled = { $label }. { $text }
practise-next = Quel choix l’algorithme accepte-t-il maintenant ?
practise-go-back = Revenir en arrière
practise-place = Emplacement { $number }
practise-second-click = Cliquez maintenant sur la destination.
practise-right = Exact : { $answer }
practise-breaks-rule = Cela enfreint une règle. { $reason }
practise-not-first = C’est permis, mais l’algorithme essaie d’abord { $first }.
practise-tried = C’est permis, mais cet appel l’a déjà essayé.
practise-too-early = Pas encore : cet appel peut encore essayer { $first }.
practise-hint = Indice
practise-hint-first = Le premier candidat que cet appel n’a pas essayé est accepté.
practise-hint-refused = { $count ->
    [one] Un candidat est d’abord refusé
   *[other] { $count } candidats sont d’abord refusés
    }. { $reason }
practise-hint-none = Tous les candidats de cet appel sont déjà essayés, ou refusés.
practise-hint-leaf = Cet appel a noté sa solution, et n’a plus rien à choisir.
practise-skip = Passer
practise-skipped = La réponse était : { $answer }
practise-over = La recherche est terminée.
practise-tally = Justes du premier coup : { $right }. Erreurs : { $mistakes }. Indices : { $hints }. Passées : { $skips }.

## Compare

view-compare = Comparer
compare-race = Ce plateau
compare-growth = Croissance
compare-map = Carte des départs
compare-algorithms = Algorithmes
compare-budget = Jusqu’à { $count } nœuds
compare-again = Relancer
compare-stopped = Arrêté avant la fin : il manque des résultats.
compare-copy = Copier le tableau
compare-watch = Observer cette recherche
compare-chart = Nœuds : chaque trait vaut dix fois le précédent
compare-how-long = Combien de temps pour parcourir tout l’arbre ?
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
growth-help = Nœuds de l’arbre entier. Un point creux est une estimation ; une ligne grise, un espace sans élagage.
map-help = Les nœuds depuis chaque départ. ✔ résolu, plus foncé si plus coûteux ; ✘ impossible ; ! bloqué ; ❚❚ arrêté par le budget. Cliquez sur une case pour l’observer.
space-powers = nⁿ
space-factorials = n!

## Handouts

export = Exporter
export-board = Le plateau, en { $format }
export-tree = L’arbre, en { $format }
export-worksheet = Une fiche et son corrigé, en { $format }
export-puzzles = Une feuille de nouvelles grilles, niveau « { $difficulty } »
sheet-name = Nom : ______________________________
sheet-key = Corrigé
sheet-task = { $about } Déroulez à la main l’algorithme « { $algorithm } » et complétez le tableau, sans noter les refus.
sheet-task-tree = { $about } Déroulez à la main l’algorithme « { $algorithm } » : complétez l’arbre et le tableau, sans noter les refus.
sheet-number = N°
sheet-call = Appel en cours
sheet-event = Ce qui se passe

## Help

menu-help = Aide
help-tab = À propos de cet onglet
shortcuts = Raccourcis clavier
present = Mode présentation
leave-presentation = Quitter la présentation
help-views = Jouer permet d’essayer à la main, sans modifier le plateau préparé. Observer déroule un algorithme du cours pas à pas, en avant comme en arrière. S’exercer vous demande sa prochaine décision, à partir de l’étape observée. Comparer met les algorithmes côte à côte.
help-words = Un nœud est un appel de la fonction récursive, le premier compris. Un test est l’examen d’un candidat.
help-credits = Ariane { $version }, sous licence MIT ou Apache 2.0. Polices : Inter, DejaVu et Hack. Icônes : Lucide. Listes de mots : Dicollecte et SCOWL.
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

## Views and panes

view-board = Préparer
view-watch = Observer
panes = Afficher
pane-tree = Arbre de recherche
pane-code = Code
pane-stack = Pile d’appels
tree-refusals = Refus dans l’arbre
tree-fit = Tout voir
tree-fold = Tout replier
tree-node = Nœud de l’étape { $step }
tree-unfold = Déplier le nœud de l’étape { $step }
tree-levels-and-nodes = { $count } niveaux, +{ $nodes } { $nodes ->
    [one] nœud
   *[other] nœuds
    }
tree-levels = { $count } niveaux
code-pseudocode = Pseudo
code-python = Python
code-ocaml = OCaml
code-copy = Copier le pseudo-code
boolean-true = V
boolean-false = F

## Moving through time

to-start = Au début
to-end = À la fin
step-back = Étape précédente
step-forward = Étape suivante
play-or-pause = Lecture ou pause
step-over = Sauter l’appel
step-out = Fin de cet appel
next-backtrack = Prochain retour en arrière
jump = Aller à
slower = Plus lent
faster = Plus rapide
speed = { $count } { $count ->
    [one] étape
   *[other] étapes
    }/s
speed-full = À fond
timeline = Frise des étapes
seeking = Calcul à pleine vitesse. La pause l’arrête ici.
seeking-share = En route : { $share } %. La pause arrête ici.
word-for-nodes = nœud
word-for-solutions = solution
word-for-comparisons = comparaison
count-compared = { $count } { $count ->
    [one] comparaison
   *[other] comparaisons
    }
count-backtracks = { $count } { $count ->
    [one] retour
   *[other] retours
    }

## Steps of any search

step-start = Premier appel : la recherche commence.
step-solution = Solution { $number }, au nœud { $node }.
step-dead-end = C’est une impasse.
step-blocked = { $square } est refusée : elle est bloquée.
step-end = Le premier appel se termine : l’arbre entier { $count ->
    [0] ne contient aucune solution
    [one] contient une solution
   *[other] contient { $count } solutions
    }.
seeking-estimate = À pleine vitesse. { $estimate }

## The tree

pane-game-tree = Arbre de jeu
pane-call-tree = Arbre des appels
tree-call-ends = fin de l’appel
result-dead-end = impasse
result-solution = solution
result-failure = sans solution
legend-open = en cours
legend-waiting = en attente
legend-folded-fruitful = repliés, avec solution
legend-pruned = élagué
legend-finished = terminé
legend-refused = refusé
legend-ahead = à essayer
legend-best = meilleur coup
legend-cut = coupure
legend-folded = nœuds repliés
legend-fruitful = mène à une solution
legend-to-come = à venir
variable = { $name } = { $value }
explore-call = parcours({ $name } = { $value })
pane-any-tree = Arbre
pane-trace = Tableau de trace
tree-boards = Plateaux
tree-choices = Choix
tree-no-boards = Ce plateau est trop grand pour tenir dans un nœud. Survolez un nœud pour le voir.
tree-nothing-unfolded = Rien n’est déplié. Un clic sur un triangle le déplie.
tree-fill = Agrandir l’arbre à toute la fenêtre
tree-share = Réafficher les autres panneaux
tree-numbers = Numéros de visite dans l’arbre
tree-tooltip = Nœud { $number } : { $call }
tree-branch-to = Branche { $label }
shape-recording = Tracé de l’arbre…
shape-whole = Tout l’arbre : { $count } { $count ->
        [one] nœud
       *[other] nœuds
    }
shape-so-far = Jusqu’ici : { $count } { $count ->
    [one] nœud
   *[other] nœuds
    }
shape-part = Trop grand pour tout tracer : voici les nœuds { $first } à { $last }

## Code, stack and timeline

code-copy-program = Copier le programme complet
code-program = Afficher le programme complet
code-function = N’afficher que la fonction
code-no-program = Choisissez Python ou OCaml pour avoir un programme complet.
code-lit = Vient de s’exécuter : { $code }
stack-stack = Pile
stack-trace = Trace
stack-ends = fin : { $result }
trace-call = Appel
trace-choice = Choix
trace-result = Résultat
trace-earlier = ⋯ { $count } { $count ->
    [one] appel
   *[other] appels
    } avant
timeline-step = étape { $step }
timeline-of = sur { $count }
timeline-measuring = (mesure…)
timeline-open = pas de fin en vue
timeline-why-open = Cette recherche compte plus de { $count } étapes : c’est trop pour la mesurer. L’échelle s’allonge à mesure que vous avancez.
speed-short = { $count }/s
legend-number = ordre de visite
step-return = L’appel se termine : { $undoing }.
step-return-failed = Aucun choix ne convient, donc l’appel échoue : { $undoing }.
step-return-exhausted = Tous les choix ont été essayés, donc l’appel se termine : { $undoing }.
legend-unfinished = se poursuit
legend-untried = non essayés

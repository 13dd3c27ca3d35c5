## Views and panes

view-board = Préparer
view-watch = Observer
panes = Afficher
pane-tree = Arbre de recherche
pane-code = Code
pane-stack = Pile d’appels
tree-refusals = Refus dans l’arbre
tree-follow = Suivre
tree-fit = Tout voir
tree-fold = Tout replier
tree-node = Nœud de l’étape { $step }
tree-unfold = Déplier le nœud de l’étape { $step }
tree-levels = ⋯ encore { $count } { $count ->
    [one] niveau
   *[other] niveaux
    }
code-pseudocode = Pseudo-code
code-python = Python
code-ocaml = OCaml
code-copy = Copier
boolean-true = V
boolean-false = F

## Moving through time

to-start = Au début
to-end = À la fin
step-back = Étape précédente
step-forward = Étape suivante
play-or-pause = Lecture ou pause
step-over = Passer l’appel
step-out = Finir l’appel
next-backtrack = Retour suivant
jump = Sauter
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
count-backtracks = { $count } { $count ->
    [one] retour
   *[other] retours
    }

## Steps of any search

step-start = Premier appel : rien n’est encore choisi.
step-solution = Solution { $number }, au nœud { $node }.
step-dead-end = C’est une impasse.
step-blocked = { $square } est refusée : elle est bloquée.
step-end = Le premier appel se termine : l’arbre entier { $count ->
    [0] ne contient aucune solution
    [one] contient une solution
   *[other] contient { $count } solutions
    }.
seeking-estimate = À pleine vitesse. { $estimate }

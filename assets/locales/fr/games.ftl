## The tab

games = Jeux
games-algorithm-minimax = Minimax
games-algorithm-alphabeta = Alpha-bêta
game-depth = Profondeur
game-depth-help = Nombre de coups que minimax examine à l’avance. À ∞, il va jusqu’à la fin de la partie.
game-computer-plays = L’ordinateur joue :
game-thinking = L’ordinateur réfléchit…
game-why = Pourquoi ce coup ?
game-move = Coup { $choice }
game-to-move = { $player } a le trait
game-over-win = { $player } a gagné.
game-over-draw = La partie est nulle.
game-over-amount = Fin de la partie : MAX obtient { $value }.

## Verdicts

game-worth = L’évaluation vaut { $value } pour { $player }.
game-verdict-win = Valeur { $value } : { $player } gagne, avec le coup { $best }.
game-verdict-draw = Valeur { $value } : partie nulle, que { $player } assure avec le coup { $best }.
game-verdict-loss = Valeur { $value } : { $player } perd face au meilleur jeu, même avec le coup { $best }.
game-verdict-estimate = Valeur { $value } pour { $player }, avec le coup { $best }.
game-verdict-amount = Valeur { $value } : { $player } doit prendre la branche { $best }.
game-basis-score = { $outlook } Plus on s’éloigne de 0, plus la fin est proche.
game-basis-depth = { $outlook } Vu à la profondeur { $depth }.
game-basis-out-of-time = { $outlook } Une réponse exacte serait trop longue : c’est la meilleure à la profondeur { $depth }.

## Steps

game-level-max = MAX · OU
game-level-min = MIN · ET
game-window = α { $alpha }  β { $beta }
game-line = variante
game-call = minimax({ $depth }, { $role })
game-call-pruning = { $role } α={ $alpha } β={ $beta }
game-loop = { $choice }, mieux { $best }
game-step-start = Premier appel : { $player } a le trait, dans le rôle de { $role }.
game-step-play = { $role } joue { $choice }, et la fonction s’appelle elle-même.
game-step-leaf = Une feuille : sa valeur est { $value }.
game-step-over = { $result } Pour MAX, cela vaut { $value }.
game-step-highest = MAX a essayé tous les coups, et retient la plus grande valeur : { $value }.
game-step-lowest = MIN a essayé tous les coups, et retient la plus petite valeur : { $value }.
game-step-better = On reprend le coup { $choice }. Il vaut { $value } : le meilleur jusqu’ici pour { $role }.
game-step-no-better = On reprend le coup { $choice }. Il vaut { $value } : pas mieux pour { $role } que { $best }.
game-step-cut-max = Coupure, car α ≥ β : MAX obtient ici au moins { $alpha }, et MIN a déjà { $beta } ailleurs. On saute { $count ->
    [one] un coup
   *[other] { $count } coups
    }.
game-step-cut-min = Coupure, car α ≥ β : MIN concède ici au plus { $beta }, et MAX a déjà { $alpha } ailleurs. On saute { $count ->
    [one] un coup
   *[other] { $count } coups
    }.

## Positions that cannot be

game-error-counts = Cette position est impossible : { $first } en a { $firsts } et { $second } en a { $seconds }, alors qu’ils jouent chacun leur tour.
game-error-played-on = Cette position est impossible : la partie a continué après la victoire de { $player }.
game-error-over = le coup { $number }, « { $symbol } », vient après la fin de la partie.
game-error-rows = le plateau doit avoir { $rows } lignes de { $columns } cases, valant chacune X, O ou un point.
game-error-depth = la profondeur doit être un entier de 0 à { $max }.

## Tic-tac-toe

tictactoe = Morpion
tictactoe-about = Trois symboles alignés gagnent. X commence.
tictactoe-hint = Cliquez sur une case. X et O alternent.
tictactoe-first = X
tictactoe-second = O
tictactoe-error-move = le coup { $number }, « { $symbol } », n’est pas une case vide de 1 à 9.
tictactoe-evaluation = Profondeur atteinte. Lignes ouvertes : ({ $mine } pour MAX − { $yours } pour MIN) / { $divisor } = { $value }.
tictactoe-example-empty = La grille vide : 549 946 nœuds
tictactoe-example-corner = Après 1 et 2, X gagne
tictactoe-example-small = Trois cases restantes : l’arbre entier
tictactoe-example-depth = Profondeur 2, avec l’évaluation

## A tree made by hand

tree = Arbre de jeu
tree-about = MAX et MIN choisissent tour à tour une branche. Chaque feuille indique le gain de MAX.
tree-hint = Cliquez sur un nœud pour le modifier, ou tapez l’arbre en listes imbriquées.
tree-first = MAX
tree-second = MIN
tree-leaf = Valeur de la feuille
tree-leaf-less = Diminuer la feuille
tree-leaf-more = Augmenter la feuille
tree-height = Hauteur
tree-random = Tirer un arbre avec cette graine
tree-error-syntax = L’arbre est illisible au caractère { $place }, à partir de « { $rest } ». Il s’écrit comme [[3,12],[2,4]].
game-loaded = Votre arbre est en place.
tree-error-comma = Dans « { $list } », une virgule peut séparer deux feuilles ou être décimale. Écrivez un point-virgule, ou un point.
tree-doubt-comma = Dans « { $list } », chaque virgule a été prise pour un séparateur de feuilles. Pour un nombre décimal, écrivez un point.
tree-error-leaf = Une feuille est un nombre inférieur à un million, avec trois décimales au plus, et non { $leaf }.
tree-example-course = L’arbre du cours
tree-example-deep-cut = Une coupure venue de plus haut

## Nim

nim = Nim
nim-about = Prendre autant d’allumettes que l’on veut dans un seul tas. Qui prend la dernière gagne.
nim-hint = Cliquez dans un tas pour fixer sa taille, ou tapez les tailles.
nim-first = Joueur 1
nim-second = Joueur 2
nim-heap = Tas { $heap } : { $size }
nim-heaps = Tailles des tas
nim-add = Ajouter un tas
nim-remove = En retirer un
nim-error-heaps = Il faut de 1 à { $max } tas.
nim-too-large = Minimax accepte { $max } objets en tout. Au-delà, utilisez le solveur rapide.
nim-evaluation = Profondeur atteinte. Nim n’a pas d’évaluation : la valeur est { $value }.
nim-example-small = Tas de 1 et 2 : l’arbre entier
nim-example-classic = Tas de 3, 4 et 5
nim-example-marienbad = Tas de 1, 3, 5 et 7

## Connect Four

connect4 = Puissance 4
connect4-about = Le premier qui aligne quatre jetons gagne.
connect4-hint = Cliquez sur une colonne. Rouge et jaune alternent.
connect4-first = Rouge
connect4-second = Jaune
connect4-error-move = le coup { $number }, « { $symbol } », n’est pas une colonne de 1 à 7 où il reste de la place.
connect4-error-floating = Cette position est impossible : un jeton flotte dans la colonne { $column }.
connect4-error-order = Cette position est impossible : aucune suite de coups alternés n’y mène.
connect4-evaluation = Profondeur atteinte. Poids des cases : ({ $mine } pour MAX − { $yours } pour MIN) / { $divisor } = { $value }.
connect4-example-empty = La grille vide, à la profondeur 4
connect4-example-trap = Gagner en deux coups

## Teaching

game-space = coups^profondeur
games-help = Le joueur qui a le trait est MAX (carrés), l’autre MIN (ronds). Les valeurs remontent au retour des appels. Observez la même position avec minimax puis alpha-bêta : la valeur est la même, pas l’arbre.
game-ask-value = Quelle est la valeur du nœud en cours ?
game-ask-cut = Alpha-bêta coupe-t-il ici ?
game-answer-cut = Couper
game-answer-go-on = Continuer
game-wrong-cut = Pas de coupure : α = { $alpha } est encore inférieur à β = { $beta }.
game-wrong-go-on = Continuer est permis, mais inutile : α = { $alpha } a atteint β = { $beta }.
game-hint-cut = On coupe quand α ≥ β. Ici, α = { $alpha } et β = { $beta }.
game-hint-leaf = Comptez pour MAX : une victoire vaut 1, une nulle 0, une défaite −1 ; à la profondeur limite, c’est l’évaluation.
game-hint-max = Un nœud MAX prend la plus grande valeur de ses fils.
game-hint-min = Un nœud MIN prend la plus petite valeur de ses fils.

## Values in words

game-wins = { $player } gagne
game-wins-in = { $player } gagne en { $count } { $count ->
    [one] coup
   *[other] coups
    }
game-drawn = Match nul, si chacun joue bien
game-open = Pas de victoire en vue
game-gets = MAX obtient { $value }
game-advice = Meilleur coup pour { $player } : { $action } (valeur { $value }).
game-tag-win = gagne
game-tag-draw = nul
game-tag-loss = perd
game-tag-no-better = pas mieux
game-tag-open = incertain
game-tag-in = en { $count }
game-tag-value = valeur { $value }
tictactoe-action = jouer la case { $cell }
connect4-action = jouer la colonne { $column }
nim-action = prendre { $taken } { $taken ->
    [one] allumette
   *[other] allumettes
    } du tas { $heap }
tree-action = prendre la branche { $branch }

## Set up

game-section-position = Préparer une position
game-solve-or-play = « Résoudre » évalue chaque coup. Pour une partie, ouvrez « Jouer ».
game-tool-add = Poser
game-tool-remove = Retirer
tree-section-random = Un arbre au hasard
tree-choose-leaf = Cliquez d’abord sur une feuille.

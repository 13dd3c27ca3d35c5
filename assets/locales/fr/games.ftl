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
game-verdict-win = Valeur { $value } : { $player } gagne. Meilleur coup : { $action }.
game-verdict-draw = Valeur { $value } : match nul si chacun joue bien. Meilleur coup pour { $player } : { $action }.
game-verdict-loss = Valeur { $value } : { $player } perd si l’adversaire joue bien. Autant { $action }.
game-verdict-estimate = Valeur { $value } pour { $player }. Meilleur coup : { $action }.
game-verdict-amount = Valeur { $value } : { $player } doit { $action }.
game-basis-score = { $outlook } Plus on s’éloigne de 0, plus la fin est proche.
game-basis-depth = { $outlook } Vu à la profondeur { $depth }.
game-basis-out-of-time = { $outlook } Une réponse exacte serait trop longue : c’est la meilleure à la profondeur { $depth }.

## Steps

game-level-max = MAX
game-level-min = MIN
game-line = meilleure suite
game-call = minimax(p = { $depth }, { $role })
game-step-start = Premier appel : c’est à { $player } de jouer. Ce sera donc MAX.
game-step-play = { $role } essaie un coup : { $action }. Un nouvel appel commence.
game-step-leaf = Une feuille : sa valeur est { $value }.
game-step-over = { $result } Pour MAX, cela vaut { $value }.
game-step-highest = MAX a essayé tous les coups, et retient la plus grande valeur : { $value }.
game-step-lowest = MIN a essayé tous les coups, et retient la plus petite valeur : { $value }.
game-step-better = { $ending } Pour { $role }, c’est le meilleur coup jusqu’ici.
game-step-no-better = { $ending } { $role } a déjà { $best }, et le garde.
game-step-no-cut = { $valuation } α ≥ β, mais il ne reste aucun coup à couper.
game-step-cut-max = Coupure, car α ≥ β : ce nœud vaut au moins { $alpha }, et MIN a déjà { $beta } ailleurs. Inutile d’examiner { $count ->
    [one] le dernier coup
   *[other] les { $count } derniers coups
    }.
game-step-cut-min = Coupure, car α ≥ β : ce nœud vaut au plus { $beta }, et MAX a déjà { $alpha } ailleurs. Inutile d’examiner { $count ->
    [one] le dernier coup
   *[other] les { $count } derniers coups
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
tictactoe-evaluation = Profondeur atteinte. Alignements possibles : ({ $mine } en trait plein, pour MAX − { $yours } en pointillé, pour MIN) / { $divisor } = { $value }.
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
tree-error-dictionary = Un arbre écrit sous forme de dictionnaire ne peut pas être lu. Écrivez-le en listes imbriquées, comme [[3,12],[2,4]].
game-loaded = Votre arbre est en place.
tree-error-comma = Dans « { $list } », une virgule peut séparer deux feuilles ou être décimale. Écrivez un point-virgule, ou un point.
tree-doubt-comma = Dans « { $list } », chaque virgule a été prise pour un séparateur de feuilles. Pour un nombre décimal, écrivez un point.
tree-error-leaf = Une feuille est un nombre inférieur à un million, avec trois décimales au plus, et non { $leaf }.
tree-example-course = L’arbre du cours
tree-example-deep-cut = Une coupure venue de plus haut

## Nim

nim = Nim
nim-about = Prendre une ou plusieurs allumettes dans un seul tas. Qui prend la dernière gagne.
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

game-space = { $moves } puissance profondeur
games-help = Le joueur qui a le trait est MAX (carrés, ou nœuds OU), l’autre MIN (ronds, ou nœuds ET). Les valeurs remontent au retour des appels. Observez la même position avec minimax puis alpha-bêta : la valeur est la même, pas l’arbre.
game-ask-value = Quelle est la valeur du nœud marqué d’un point d’interrogation ?
game-ask-cut = Au nœud marqué d’un point d’interrogation, alpha-bêta coupe-t-il, ou continue-t-il ?
game-answer-cut = Couper
game-answer-go-on = Continuer
game-hint-leaf = La partie est finie. Comment s’est-elle terminée pour MAX ?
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
game-tag-estimate = estimé
game-tag-seems = semble
game-tag-best = meilleur
game-tag-weaker = moins bon
game-tag-in = en { $count }
game-tag-value = valeur { $value }
tictactoe-action = jouer la case { $cell }
connect4-action = jouer la colonne { $column }
nim-action = prendre { $taken } { $taken ->
    [one] allumette
   *[other] allumettes
    } du tas { $heap }
tree-action = prendre la branche { $branch }

## Set up

game-section-position = Préparer une position
game-solve-or-play = « Résoudre » évalue chaque coup. Pour une partie, ouvrez « Jouer ».
game-tool-add = Poser
game-tool-remove = Retirer
tree-section-random = Un arbre au hasard
tree-choose-leaf = Cliquez d’abord sur une feuille.
game-variables = m = { $best }, α = { $alpha }, β = { $beta }
game-result = valeur { $value }
game-at-least = ≥ { $value }
game-at-most = ≤ { $value }
game-step-start-role = Premier appel : à la racine, c’est { $role } qui choisit.
game-rule = MAX désigne le camp « { $player } ». { $outcomes }
game-rule-limited = { $rule } À la profondeur limite, { $evaluation }
tictactoe-rule = on compte les alignements que MAX peut encore faire, on retire ceux de MIN, et on divise par 10.
tictactoe-order = Les cases sont numérotées de 1 à 9, ligne par ligne, et on essaie les coups dans cet ordre.
connect4-rule = chaque case a un poids : on ajoute ceux de MAX, on retire ceux de MIN, et on divise par 1 000.
connect4-order = Les colonnes sont numérotées de 1 à 7, et on essaie les coups dans cet ordre.
connect4-weights = Voici les poids, ligne par ligne : { $rows }.
nim-rule = la valeur est 0.
tree-rule = MAX (carrés) retient la plus grande valeur de ses fils, et MIN (ronds) la plus petite.
tree-branch = n° { $branch }
tree-order = Les branches sont numérotées à partir de 0, et on les essaie de gauche à droite.
nim-move = { $taken } du tas { $heap }
game-why-cut = α = { $alpha } a atteint β = { $beta } : les autres coups ne peuvent rien changer.
game-why-go-on = α = { $alpha } reste inférieur à β = { $beta } : un autre coup peut encore changer le résultat.
game-wrong-leaf = La valeur se compte toujours pour MAX : regardez de nouveau qui a gagné.
game-wrong-estimate = Ce n’est pas le compte de MAX moins celui de MIN : recomptez.
game-wrong-max = C’est un nœud MAX, et ce n’est pas la plus grande valeur de ses fils.
game-wrong-min = C’est un nœud MIN, et ce n’est pas la plus petite valeur de ses fils.
game-hint-estimate = On ne descend pas plus bas. Sur le plateau, le compte de MAX est { $mine }. Faites celui de MIN, puis la différence.
game-returns = L’appel renvoie { $value }.
game-returns-bound = L’appel renvoie { $value } : son nœud vaut { $bound }.
game-said-at-least = au moins { $value }
game-said-at-most = au plus { $value }
game-clue-window = Cet appel a commencé avec α = { $alpha }, que MAX est sûr d’obtenir, et β = { $beta }, que MIN est sûr de ne pas dépasser.
game-clue-last-player = { $role } vient de jouer.
game-hint-cut-max = MAX monte α jusqu’à la plus grande valeur de ses fils déjà vus. Il coupe si α ≥ β.
game-hint-cut-min = MIN descend β jusqu’à la plus petite valeur de ses fils déjà vus. Il coupe si α ≥ β.
game-outcomes = Pour MAX, une victoire vaut 1, un match nul 0 et une défaite −1.
nim-outcomes = Une position vaut 1 si MAX a pris la dernière allumette, et −1 si c’est MIN.
nim-order = On essaie les coups tas par tas, à partir du tas 0 : une allumette, puis deux, et ainsi de suite. On note un coup par les tas qu’il laisse.
game-at-depth = à la profondeur { $count }
game-briefing-depth = La profondeur limite est { $depth }.
game-briefing-window = Au départ, α = −∞ et β = +∞.
game-briefing-turn = C’est à MAX de jouer.

## The tab

sudoku = Sudoku
sudoku-about = Remplir la grille sans répéter une valeur dans une ligne, une colonne ou un bloc.
sudoku-solve-or-play = Pour un coup de pouce, ou pour faire vérifier vos valeurs, passez dans Jouer.
sudoku-hint = Choisissez une case puis un chiffre, ou collez une grille.
sudoku-algorithm-rows = Ligne par ligne
sudoku-algorithm-columns = Colonne par colonne
sudoku-algorithm-fewest = Moins de candidats
sudoku-algorithm-propagate = Avec déductions
sudoku-advance = Avancer après chaque chiffre
sudoku-leave-empty = Laisser vide
sudoku-past-last-cell = La dernière case est déjà saisie : cette touche est ignorée. Cliquez sur une case pour continuer.
sudoku-show-candidates = Afficher les candidats
sudoku-show-indices = Afficher les indices
sudoku-index-by-columns = Numéroter par colonnes
sudoku-unit-box = le bloc { $index }
sudoku-box-from = le bloc qui commence en { $square }
sudoku-box-at = le bloc { $place ->
    [top-left] en haut à gauche
    [top-middle] en haut au milieu
    [top-right] en haut à droite
    [middle-left] du milieu à gauche
    [middle-right] du milieu à droite
    [bottom-left] en bas à gauche
    [bottom-middle] en bas au milieu
    [bottom-right] en bas à droite
   *[middle-middle] central
    }
sudoku-cell-given = { $square } a pour indice { $index }. Elle est dans { $unit }, qui commence à l’indice { $corner }. Sa valeur est donnée.
sudoku-cell-empty = { $square } a pour indice { $index }. Elle est dans { $unit }, qui commence à l’indice { $corner }. Candidats : { $candidates }
sudoku-cell-hopeless = { $square } a pour indice { $index }. Elle est dans { $unit }, qui commence à l’indice { $corner }. Elle n’a aucun candidat.

## The verdict

sudoku-checking = Vérification…
sudoku-one-solution = Une seule solution
sudoku-several-solutions = Plusieurs solutions
sudoku-no-solution = Aucune solution
sudoku-undecided = À vérifier : cliquez sur Résoudre
sudoku-givens = { $givens } { $givens ->
    [one] case remplie
   *[other] cases remplies
    }, { $empty } { $empty ->
    [one] vide
   *[other] vides
    }.
sudoku-conflict = La valeur { $value } est répétée dans { $unit } : en { $first } et en { $second }.

## Reading

sudoku-error-side = une grille ne peut pas mesurer { $side }×{ $side }. Côtés possibles : { $sides }.
sudoku-error-boxes = les blocs ne peuvent pas mesurer { $boxes }. Tailles possibles : { $known }.
sudoku-error-rows = la grille a { $count } { $count ->
    [one] ligne
   *[other] lignes
    } au lieu de { $expected }.
sudoku-error-ragged = la { $row ->
    [1] première
   *[other] { $row }e
    } rangée de la grille a { $count } { $count ->
    [one] case
   *[other] cases
    } au lieu de { $expected }.
sudoku-error-length = la grille a { $count } { $count ->
    [one] case
   *[other] cases
    } au lieu de { $expected }.
sudoku-error-no-grid = ce texte ne contient pas de grille de Sudoku. Ariane lit les grilles ligne par ligne, et non les listes de chiffres avec leurs coordonnées.
sudoku-error-nearest = ce texte ne contient aucune grille de sudoku. Cette ligne s’en approche le plus, mais { $cause }
sudoku-error-stray-row = ces cases pourraient former une ligne de grille, mais il manque les autres lignes.
sudoku-passed-over = ceci ressemble à une grille, mais n’a pas été retenu : { $cause }
sudoku-passed-over-more = d’ici à la grille suivante, { $count ->
    [one] un autre passage ressemble à une grille, mais n’a pas été retenu.
   *[other] { $count } autres passages ressemblent à des grilles, mais n’ont pas été retenus.
    }
sudoku-error-tall-boxes = cette grille est dessinée avec des blocs de { $long } lignes sur { $short } colonnes. Ceux d’une grille { $side }×{ $side } ont { $short } lignes sur { $long } colonnes : échangez ses lignes et ses colonnes.
sudoku-error-other-boxes = cette grille convient à des blocs de { $height } lignes sur { $width } colonnes, mais pas à ceux d’un { $side }×{ $side } d’Ariane, qui ont { $our_height } lignes sur { $our_width } colonnes.
sudoku-error-joined = { $ragged } Il manque peut-être un séparateur dans « { $cell } ».
sudoku-doubt-missing = il n’y a rien en ligne { $row }, colonne { $column } de la grille, alors que les cases vides sont notées 0. La case est laissée vide, mais il manque peut-être un chiffre.
sudoku-doubt-odd-blank = il y a « { $symbol } » en ligne { $row }, colonne { $column } de la grille, alors que les cases vides sont notées 0. La case est laissée vide, mais c’est peut-être un chiffre mal tapé.
sudoku-error-symbol = « { $symbol } », en ligne { $row }, colonne { $column } de la grille, n’est pas une valeur possible en { $side }×{ $side }.

## Examples

sudoku-example-grid-a = Grille A du cours
sudoku-example-grid-b = Grille B du cours
sudoku-example-against-brute-force = Conçue pour piéger la force brute
sudoku-example-inkala = La grille d’Arto Inkala (2012)
sudoku-example-two-solutions = Une grille à deux solutions
sudoku-example-empty-4 = 4×4 vide : 288 solutions
sudoku-example-easy-4 = 4×4, facile
sudoku-example-hard-4 = 4×4, peu de cases données
sudoku-example-easy-6 = 6×6, facile
sudoku-example-hard-6 = 6×6, peu de cases données
sudoku-example-easy-12 = 12×12, facile
sudoku-example-hard-12 = 12×12, peu de cases données
sudoku-example-easy-16 = 16×16, facile
sudoku-example-hard-16 = 16×16, peu de cases données
sudoku-example-easy-25 = 25×25, facile
sudoku-example-hard-25 = 25×25, peu de cases données

## Steps

sudoku-call = resoudre(p = { $index })
sudoku-loop = i = { $row }, j = { $column }, k = { $value }
sudoku-array-row = ligne[{ $number }]
sudoku-array-column = col[{ $number }]
sudoku-array-box = pave[{ $number }]
sudoku-step-fits = { $value } convient en { $square } : on l’écrit, et un nouvel appel commence.
sudoku-step-fewest = { $square } n’a { $count ->
        [one] qu’un candidat
       *[other] que { $count } candidats
    }, et aucune case n’en a moins : on y essaie { $value }.
sudoku-step-refused = { $value } est refusé en { $square } : { $unit } en contient déjà un, en { $holder }.
sudoku-step-back = on efface le { $value } de { $square }
sudoku-step-no-candidate = Impasse : { $square } n’a plus aucun candidat.
sudoku-step-naked = Déduction : { $value } est le seul candidat de { $square }.
sudoku-step-hidden = Déduction : dans { $unit }, { $value } n’a pas d’autre place que { $square }.

## Help with a grid

sudoku-easy = Il y a toujours une case à un seul candidat.
sudoku-medium = Il faut aussi repérer les valeurs qui n’ont qu’une place dans une ligne, une colonne ou un bloc.
sudoku-hard = Ces déductions ne suffisent pas. Il faut des notes au crayon, et parfois un essai.
sudoku-differences = Deux d’entre elles diffèrent sur les { $count } cases colorées. Il y manque peut-être un chiffre, ou un autre est mal recopié.
sudoku-culprits = Les { $count } chiffres encadrés sont incompatibles, et la grille a plus d’une erreur.
sudoku-slip-latest = Vérifiez le { $value } en { $square }, votre dernière saisie{ $others ->
    [0] .
    [one] , puis l’autre chiffre encadré.
   *[other] , puis les { $others } autres chiffres encadrés.
    }
sudoku-or-dashed = { $framed } Sinon, vérifiez les cases en pointillés.
sudoku-failure = { $proof } { $blame }
sudoku-solved-only = C’est la seule solution.
sudoku-solved-one-of-several = C’est une solution parmi plusieurs. Une autre en diffère sur les { $count } cases colorées, où ses valeurs sont écrites en petit.

## Texts that can be read in several ways

sudoku-ambiguous-hex = l’alphabet est ambigu : ni 0 ni G n’y figure, donc 0–F et 1–9 puis A–G conviennent tous deux.
sudoku-ambiguous-zero = l’alphabet est ambigu : 0 peut être une case vide, ou la première valeur.
sudoku-ambiguous-letters = l’alphabet est ambigu : A peut être la première valeur, ou celle qui suit 9.
sudoku-ambiguous-margins = la position de la grille est ambiguë : ses lignes ou colonnes vides se confondent avec la marge.
sudoku-reading-from-one = Les valeurs commencent à 1
sudoku-reading-from-zero = Les valeurs commencent à 0
sudoku-reading-letters = Les valeurs commencent à A
sudoku-reading-corner = Dès la ligne { $line }, colonne { $column }
sudoku-error-variant = cette grille Solo est la variante { $variant ->
    [jigsaw] à blocs irréguliers
    [killer] killer
   *[diagonal] à diagonales (X)
    }, qu’Ariane ne prend pas en charge.

## Teaching

sudoku-ask = Quelle valeur l’algorithme écrit-il maintenant en { $square } ?
sudoku-axis = Cases vides
sudoku-growth-no-solution = Pas de courbe pour cette grille, qui n’a pas de solution : on la trace en vidant de plus en plus de cases d’une solution.
sudoku-growth-full = Cette grille est pleine : il n’y a pas de courbe à tracer. Videz quelques cases dans Préparer.
sudoku-space = { $side }ⁿ
sudoku-help = Saisissez les valeurs imprimées dans Préparer, et les vôtres dans Jouer, où se trouvent Coup de pouce et Vérifier. Essayez les grilles A et B dans Comparer : le parcours par lignes gagne sur l’une, le parcours par colonnes sur l’autre. Ici, seules les cases vides créent des nœuds : un programme qui fait aussi un appel par case donnée en compte davantage.

## Set up

sudoku-height = La hauteur de l’arbre est le nombre de cases vides : { $count }.
sudoku-empty-grid = Grille vide
sudoku-is-empty = Saisissez votre grille
sudoku-section-enter = Saisir la grille
sudoku-needs-advance = Cette touche sert quand le curseur avance après chaque chiffre.
sudoku-suspects = { $count ->
    [one] Vérifiez le chiffre encadré : il suffit de le changer
   *[other] Vérifiez les { $count } chiffres encadrés : il suffit d’en changer un
    } pour que la grille ait une solution.
sudoku-rule-rows = On remplit les cases vides ligne par ligne, en essayant les valeurs dans l’ordre croissant.
sudoku-rule-columns = On remplit les cases vides colonne par colonne, par valeurs croissantes. Dans les tableaux, V veut dire présent.
sudoku-rule-fewest = On remplit d’abord la case qui a le moins de candidats ; à égalité, la première dans le sens de la lecture. Les valeurs sont essayées dans l’ordre croissant.
sudoku-rule-propagate = On écrit d’abord les valeurs forcées. Puis on prend la case qui a le moins de candidats, et on essaie ses candidats dans l’ordre croissant.
sudoku-hint-fits = Cherchez la plus petite valeur absente de sa ligne, de sa colonne et de son bloc.
sudoku-at-size = avec { $count } { $count ->
        [one] case vide
       *[other] cases vides
    }
sudoku-briefing = Ici n = { $size }, et p compte les choix déjà faits. Une valeur est possible dans une case, et fait partie de ses candidats, si elle n’est pas encore dans sa ligne, sa colonne ou son bloc.
sudoku-briefing-columns = On remplit les cases vides colonne par colonne, de haut en bas, en essayant les valeurs dans l’ordre croissant.
sudoku-briefing-forced = Une valeur est forcée si c’est le seul candidat d’une case, ou s’il ne lui reste qu’une place dans une ligne, une colonne ou un bloc. On écrit les valeurs forcées tant qu’il y en a.
sudoku-choice = { $square } ← { $value }
sudoku-level = choix { $number }

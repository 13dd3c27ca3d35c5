## The tab

queens = Reines
queens-about = Placer n reines sur un échiquier n×n sans que deux d’entre elles partagent une ligne, une colonne ou une diagonale.
queens-hint = Cliquez sur une case pour la bloquer ou y fixer une reine. Les points marquent les cases menacées.
queens-algorithm-rows = Ligne par ligne
queens-algorithm-columns = Colonne par colonne
queens-algorithm-filter = Vérifier à la fin
queens-tool-queen = Reines fixées
queens-show-matrix = Afficher la matrice de 0 et de 1
queens-clash = Les reines en { $first } et en { $second } se menacent.
queens-on-blocked = La reine en { $square } est sur une case bloquée.
queens-starved = Il ne reste aucune case sûre dans { $line }.
queens-too-large = Les algorithmes du cours, la liste et le comptage vont jusqu’à la taille { $max }. Au-delà, demandez une solution au solveur rapide.

## Examples

queens-example-four = Quatre reines
queens-example-three = Trois reines : aucune solution
queens-example-six = Six reines
queens-example-eight = Huit reines
queens-example-nauck = Huit reines, dont deux fixées
queens-example-sixteen = Seize reines
queens-example-thousand = Mille reines

## Steps

queens-call = placer(i = { $line })
queens-diagonal = la même diagonale
queens-step-safe = { $square } est libre : on y pose une reine, et un nouvel appel commence.
queens-step-unchecked = On pose une reine en { $square } sans rien vérifier, et un nouvel appel commence.
queens-step-attacked = { $square } est refusée : la reine en { $queen } occupe { $line }.
queens-step-back = on retire la reine de { $square }

## Teaching

queens-space = n reines n’importe où : n² (n² − 1) …
queens-help = Observez les quatre reines jusqu’au bout, puis voyez dans Comparer ce que coûte une vérification faite seulement à la fin. Une reine fixée est le seul candidat de sa ligne, et crée tout de même un nœud.
queens-rule-rows = Une reine par ligne. On essaie les colonnes de gauche à droite.
queens-rule-columns = Une reine par colonne. On essaie les lignes de haut en bas. Dans les tableaux, V veut dire libre.
queens-rule-filter = Une reine par ligne, en essayant les colonnes de gauche à droite. On attend qu’elles soient toutes posées pour vérifier.
queens-ask-column = Ligne { $row } : dans quelle colonne l’algorithme pose-t-il maintenant une reine ?
queens-ask-row = Colonne { $column } : sur quelle ligne l’algorithme pose-t-il maintenant une reine ?
queens-hint-safe = Cherchez la première case qu’aucune reine ne menace.
queens-hint-filter = Prenez les cases dans l’ordre, même celles qui sont menacées.
queens-briefing-rows = On pose une reine sur chaque ligne i, en essayant les colonnes j de gauche à droite. Une case est libre si aucune reine posée plus haut ne l’attaque. Le tableau t donne la colonne de chaque reine.
queens-briefing-columns = On pose une reine dans chaque colonne j, en essayant les lignes i de haut en bas. L, D1 et D2, d’abord tout à vrai, indiquent les lignes et les diagonales libres. Le tableau sol donne la ligne de chaque reine.
queens-briefing-filter = On pose une reine sur chaque ligne i, en essayant les colonnes j de gauche à droite. On attend qu’elles soient toutes posées pour vérifier. Le tableau t donne la colonne de chaque reine.
queens-briefing-fixed = Une reine déjà dessinée est fixée : sa case est le seul choix de sa rangée. On n’en tient compte que lorsque la recherche y arrive, et on la teste alors comme les autres.
queens-briefing-size = Ici n = { $size }.
queens-level-row = ligne { $row }
queens-level-column = colonne { $column }

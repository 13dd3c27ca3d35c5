program-too-wide = Seuls les { $count } premiers appels sont dessinés.
standing-ok = Juste
standing-unfinished = Inachevé
standing-fault = Erreur
standing-unknown = Indéterminé
reading-board = { $problem }, { $rows }×{ $columns }
reading-permutations = Permutations de { $size } { $size ->
        [one] élément
       *[other] éléments
    }
reading-arrangements = Arrangements, { $length } parmi { $size }
reading-tuples = n-uplets de longueur { $length }
reading-hanoi = Hanoï, { $discs } { $discs ->
        [one] disque
       *[other] disques
    }
breach-given = le chiffre de départ de la case { $square } remplacé par un autre
breach-repeated-digit = deux { $value } dans { $unit } : { $first } et { $second }
breach-queen-off-board = une reine hors de l’échiquier
breach-queens-row = deux reines sur une même ligne : { $first } et { $second }
breach-queens-column = deux reines sur une même colonne : { $first } et { $second }
breach-queens-diagonal = deux reines sur une même diagonale : { $first } et { $second }
breach-knight-off-board = le cavalier en { $square }, qui n’est pas une case de l’échiquier
breach-knight-again = le cavalier en { $square } pour la deuxième fois
breach-knight-jump = un saut de { $from } à { $to }, qui n’est pas un saut de cavalier
breach-stray-value = une valeur qui n’a rien à faire là
breach-repeated-value = { $value } une fois de trop
breach-same-peg = déplace un disque de la tige { $peg } vers cette même tige
breach-empty-peg = prend un disque sur la tige { $peg }, qui est vide
breach-larger-disc = pose le disque { $disc } sur le disque { $below }, plus petit, sur la tige { $peg }
short-of-cells = il reste { $count } { $count ->
        [one] case vide
       *[other] cases vides
    }
short-of-queens = il manque { $count } { $count ->
        [one] reine
       *[other] reines
    }
short-of-squares = il reste { $count } { $count ->
        [one] case à visiter
       *[other] cases à visiter
    }
short-of-items = il manque { $count } { $count ->
        [one] élément
       *[other] éléments
    }
choice-digit = { $value } en { $square }
choice-queen = une reine en { $square }
choice-jump = le saut en { $square }
choice-value = { $value } dans la case { $cell }
ok-all = Le programme trouve { $count ->
        [one] l’unique solution
       *[other] les { $count } solutions
    }.
ok-none = Ce plateau n’a pas de solution, et le programme n’en annonce aucune.
ok-tower = Le programme déplace la tour de la tige { $from } à la tige { $to } en { $count } { $count ->
        [one] coup valide
       *[other] coups, tous valides
    }.
ok-each = Le programme appelle { $function } { $count } fois, et chaque réponse est juste.
fault-not-undone = L’appel { $call } abandonne sans remettre la variable « { $variable } » dans son état de départ.
fault-illegal-choice = L’appel { $call } commence avec { $breach }.
fault-illegal-move = L’appel { $call } { $breach }.
fault-missed-choice = L’appel { $call } abandonne sans essayer { $choice }, alors que les règles le permettent.
fault-illegal-solution = L’appel { $call } annonce une solution avec { $breach }.
fault-incomplete-solution = L’appel { $call } annonce une solution, mais { $shortfall }.
fault-spoilt = L’appel { $call } garde la liste ou le tableau que la recherche modifie, et non une copie.
fault-tower-unmoved = L’appel { $call } se termine, mais la tour n’est pas tout entière sur une autre tige.
fault-dropped = L’appel { $call } ne transmet pas le succès de l’appel { $child }.
fault-unreported = L’appel { $call } contient une solution complète, et ne le signale pas.
fault-repeats = L’appel { $call } est identique à l’appel { $earlier }, qui est toujours en cours.
fault-too-deep = Les appels s’empilent au-delà de ce que { $language } permet ({ $exception }).
fault-crash = L’appel { $call } provoque une erreur à la ligne { $line }.
harm-none-found = Le programme ne donne donc aucune solution, alors qu’il en existe.
harm-some-lost = Le programme ne trouve donc { $count ->
        [one] qu’une solution
       *[other] que { $count } solutions différentes
    }, alors qu’il en existe davantage.
harm-false = Le programme continue, et l’appel { $call } annonce une solution qui ne respecte pas les règles.
harm-false-answer = Le programme donne donc une réponse fausse.
harm-spoilt = La recherche continue de modifier cet original : les solutions gardées sont donc perdues.
harm-move = { $number ->
        [one] C’est le premier coup.
       *[other] C’est le coup { $number }, et les précédents sont permis.
    }
harm-few-moves = Il joue { $count } { $count ->
        [one] coup
       *[other] coups
    } : c’est trop peu pour { $discs } disques.
harm-endless = Les appels ne se rapprochent donc d’aucun cas de base, et ne finissent jamais.
harm-no-base-case = La fonction { $function } n’a pas de cas de base : il lui faut un « if » qui renvoie un résultat sans rappeler { $function }.
remark-mirrored = À la ligne { $line }, OCaml fait d’abord l’appel de droite : l’arbre des appels est donc le miroir du code.
remark-cache = Les appels servis par le cache sont omis.
remark-after-file = Tout le fichier s’est exécuté avant votre appel, et a pu modifier les variables globales dont il part.
harm-too-deep = Soit aucun cas de base ne les arrête, soit cette entrée dépasse la limite que fixe { $language }.
harm-crash = Une erreur se produit ensuite à la ligne { $line } : { $error }.
unknown-no-board = Le programme s’est exécuté jusqu’au bout.
unknown-no-board-why = Vérifiez le résultat vous-même : Ariane ne sait pas ce qui est attendu. S’il s’agit de reines, d’un sudoku, etc., dites-le dans « Lu comme ».
unknown-too-many-roots = Le programme lance trop de recherches pour qu’on les juge toutes. Les { $count } premières sont justes.
unknown-some-why = Le programme impose peut-être une contrainte de plus : Ariane ne peut pas dire si c’est voulu.
unknown-which = Ce programme est juste pour « { $right } », mais ses identifiants évoquent « { $named } ».
unknown-which-why = Indiquez quel problème il doit résoudre.
ok-one = Le programme trouve une solution correcte.
ok-count = Le programme donne le bon nombre de solutions : { $count }.
ok-exists = Le programme trouve une solution, et annonce qu’il en existe une.
ok-every-function = Chacune de ses recherches donne la bonne réponse : { $functions }.
fault-too-few = La fonction { $function } ne donne { $count ->
        [one] qu’une solution
       *[other] que { $count } solutions
    }, alors qu’il en existe davantage.
fault-none-given = La fonction { $function } ne donne aucune solution, alors qu’il en existe.
source-line = La ligne { $line }
source-variable = La variable « { $name } »
source-result = La valeur renvoyée
objection-illegal = { $source } donne une solution avec { $breach }.
objection-short = { $source } donne une solution incomplète : { $shortfall }.
objection-other-start = { $source } donne une solution qui ne commence pas comme la recherche.
objection-repeated = { $source } donne deux fois la même solution : la solution { $number } en répète une autre.
objection-some = { $source } donne { $count } { $count ->
        [one] solution juste
       *[other] solutions justes
    }, mais il en existe d’autres.
objection-count = { $source } donne { $number }, alors que le nombre de solutions est { $count }.
objection-too-few = { $source } donne { $number }, alors qu’il y a davantage de solutions.
objection-yes = { $source } annonce une solution, alors qu’il n’en existe aucune.
objection-no = { $source } ne donne aucune solution, alors qu’il en existe.
objection-untouched = { $source } ne montre aucune solution, alors qu’il en existe.
objection-unread = { $source } donne un résultat où Ariane ne reconnaît ni solution ni nombre de solutions.
objection-unshown = Ariane ne retrouve pas la solution dans ce qui est affiché.
objection-silent = Il existe une solution, mais Ariane ne la retrouve pas dans ce qui est affiché, renvoyé ou gardé.
lead-dropped = L’appel { $child } renvoie { $value }, mais l’appel { $call }, qui l’a lancé, ne renvoie rien.
lead-dropped-why = Il manque peut-être un « return » devant l’appel de la ligne { $line }.
remark-breach = { $breach } Si vous ne comptiez pas le vérifier plus tard, un de vos tests est incomplet.
lead-refuses = L’appel { $call } refuse { $choice }, que les règles habituelles autorisent pourtant.
unknown-search-is-right = La recherche elle-même trouve toutes les solutions.
unknown-unstated = Sa réponse est juste pour « { $problem } », mais Ariane ne retrouve pas cette taille dans ses données.
unknown-unnamed = Il est juste pour « { $right } », mais rien n’indique que c’est son problème.
unknown-moves = Ariane n’a pas pu vérifier les coups : elle n’y reconnaît pas le déplacement habituel d’une tour entière.
unknown-other-function = Vérifié, et juste : { $judged }. Non vérifié : { $others }.
unknown-other-function-why = Ariane n’y reconnaît aucun des problèmes qu’elle sait juger : vérifiez cette réponse vous-même.
unknown-dropped = La recherche trouve la bonne réponse, mais la fonction qui l’entoure ne la renvoie pas et ne l’affiche pas.
ok-unprinted = Il renvoie ou garde cette réponse, sans l’afficher.
ok-own-items = Il tire ses éléments de son propre code : { $items }. Vérifiez que ce sont ceux que vous demandiez.
ok-copies = Il distingue les éléments égaux : chaque solution apparaît donc { $count } fois.
unknown-in-search = L’une des recherches porte sur « { $problem } ». { $objection }
unknown-unread = Le programme semble porter sur « { $problem } », mais Ariane ne sait lire ni son plateau ni sa réponse.
unknown-beside-moves = Les coups sont justes, mais le programme donne aussi un résultat qui ne concorde pas avec eux.
fault-other-peg = La tour finit sur la tige { $peg }, et non sur celle que désigne « { $parameter } ».
unknown-unseen-why = Ce code ne fait aucun appel récursif, ou n’est jamais exécuté.
unknown-other-answer = Ses appels parcourent des « { $problem } », mais Ariane n’en retrouve pas la liste dans sa réponse.
unknown-other-answer-why = Vérifiez sa réponse vous-même, ou indiquez quel problème il doit résoudre.
objection-some-of = { $source } donne { $count } des { $total } solutions.
remark-also-right = Juste dans le même fichier : { $functions }.
remark-course = Il fait exactement les mêmes appels que l’algorithme « { $algorithm } » du cours.
remark-repeats = Sur ses { $calls } appels, { $count } { $count ->
        [one] refait
       *[other] refont
    } un calcul déjà fait.
remark-saved = Sur ses { $calls } appels, { $count } { $count ->
        [one] trouve sa
       *[other] trouvent leur
    } réponse dans la table.
run-start = Le programme démarre.
run-end = Le programme ne fait plus d’appel.
run-call = L’appel { $call } est { $heading }.
run-call-at = L’appel { $call } est fait à la ligne { $line } : { $heading }.
run-call-with = L’appel { $call } est fait à la ligne { $line }, avec { $variables }.
run-repeats = L’appel { $call }, { $heading }, répète l’appel { $earlier }.
run-saved = L’appel { $call }, { $heading }, retrouve le résultat rangé par l’appel { $earlier }.
quiz-ask-first = { $call } commence. Prochain appel, ou résultat ?
quiz-ask-next = { $call } reprend. Prochain appel, ou résultat ?
quiz-calls = appelle { $call }
quiz-returns = renvoie { $value }
quiz-other-call = Il lance bien un appel, mais pas celui-là.
quiz-no-more-calls = Il n’a plus d’appel à lancer.
quiz-other-result = Il se termine bien, mais avec un autre résultat.
quiz-not-over = Il doit lancer un appel avant de se terminer.
quiz-has-called = { $call } a appelé { $next }.
quiz-has-returned = { $call } a renvoyé { $value }.
quiz-hint-line = Il arrive à la ligne { $line } : { $code }
quiz-hint-follow = Suivez son code, avec ses propres arguments.
run-solution = L’appel { $call } contient une solution complète.
run-prints = L’appel { $call } affiche « { $text } ».
run-yields = L’appel { $call } produit { $value }.
run-moves = L’appel { $call } déplace un disque de la tige { $from } à la tige { $to }.
run-returns = L’appel { $call } renvoie { $value }.
run-ends = L’appel { $call } se termine et renvoie { $nothing }.
run-raises = L’appel { $call } est interrompu par une exception : { $exception }.
run-exits = L’appel { $call } se termine, car le programme quitte.
run-abandoned = On ne demande plus de valeur à l’appel { $call }.
run-cut-short = L’enregistrement s’arrête avant la fin de l’appel { $call }.
legend-repeated = déjà fait
legend-saved = trouvé dans le mémo
legend-illegal = contraire aux règles
sample-factorial = Factorielle
sample-fibonacci = Fibonacci
sample-fibonacci-memo = Fibonacci avec mémoïsation
sample-merge-sort = Tri fusion
sample-subset-sum = Somme d’un sous-ensemble
sample-change = Rendu de monnaie
sample-maze = Un labyrinthe
sample-knapsack = Sac à dos
sample-binary-search = Recherche dichotomique
sample-fast-power = Exponentiation rapide
sample-there-and-back = Aller et retour
sample-tree-height = Hauteur d’un arbre
sample-tree-walk = Parcours infixe
sample-tree-search = Arbre binaire de recherche
sample-koch = Courbe de Koch
sample-twig = Une branche fractale
sample-queens = Quatre reines
sample-permutations = Les permutations de trois éléments
sample-bug-queens = Trouvez l’erreur : les reines
sample-bug-sudoku = Trouvez l’erreur : le sudoku
sample-bug-permutations = Trouvez l’erreur : les permutations
sample-height-ocaml = OCaml : la hauteur d’un arbre
sample-queens-ocaml = OCaml : quatre reines
sample-bug-queens-ocaml = OCaml : trouvez l’erreur
built-up-nothing = L’appel { $call } n’a rien rendu.
built-up-all = L’appel { $call } en rend { $count }.
built-up-last = Les { $shown } derniers des { $count } de l’appel { $call }.
reading-product = n-uplets, { $sizes }
breach-disc-elsewhere = prend le disque { $disc } sur la tige { $peg }, alors qu’il est sur la tige { $other }
breach-disc-covered = prend le disque { $disc } sur la tige { $peg }, alors qu’il est sous le disque { $above }
harm-move-from = { $number ->
        [one] C’est le premier coup.
       *[other] C’est le coup { $number }, et les précédents sont permis.
    } Les tiges de cet appel sont choisies à la ligne { $line }.
limit-loop = L’appel { $call } refait sans cesse le même appel, à la ligne { $line } : sa boucle est peut-être sans fin.
unknown-answer-why = Déroulez le programme, et vérifiez sa réponse vous-même.
unknown-some-roots = Le programme appelle { $function } { $count } fois, et Ariane ne sait juger { $read ->
        [one] qu’un seul
       *[other] que { $read }
    } de ces appels.
harm-too-deep-calls = Dans l’ordre : { $calls }. { $cause }
legend-crashed = erreur

## The tab

knight = Cavalier
knight-about = Faire passer un cavalier une fois, et une seule, par chaque case libre.
knight-hint = Cliquez, ou faites glisser le cavalier.
knight-algorithm-plain = Retour sur trace
knight-algorithm-greedy = Glouton
knight-algorithm-warnsdorff = Warnsdorff
knight-tool-start = Case de départ
knight-closed = Parcours fermé
knight-show-border = Afficher la bordure de −1
knight-cannot-block-start = Le cavalier part d’ici. Déplacez le départ avant de bloquer cette case.
knight-start-blocked = La case de départ, { $square }, est bloquée.
knight-too-large = Les algorithmes du cours vont jusqu’à { $max }×{ $max }. Au-delà, utilisez le solveur rapide.

## Why there is no tour

knight-colours-start-dark = { $light } { $light ->
    [one] case claire
   *[other] cases claires
    }, { $dark } { $dark ->
    [one] foncée
   *[other] foncées
    } : chaque saut change de couleur, il faut donc partir d’une claire.
knight-colours-start-light = { $light } { $light ->
    [one] case claire
   *[other] cases claires
    }, { $dark } { $dark ->
    [one] foncée
   *[other] foncées
    } : chaque saut change de couleur, il faut donc partir d’une foncée.
knight-colours-closed = { $light } { $light ->
    [one] case claire
   *[other] cases claires
    }, { $dark } { $dark ->
    [one] foncée
   *[other] foncées
    } : le cavalier change de couleur à chaque saut, donc un parcours fermé en demande autant de chaque.
knight-colours-apart = { $light } { $light ->
    [one] case claire
   *[other] cases claires
    }, { $dark } { $dark ->
    [one] foncée
   *[other] foncées
    } : le cavalier change de couleur à chaque saut, donc l’écart ne peut pas dépasser un.
knight-schwenk = D’après le théorème de Schwenk, un plateau { $rows }×{ $columns } n’a pas de parcours fermé.
knight-four-rows = Sur un plateau de quatre lignes, un parcours ne peut partir que de l’une des deux lignes extérieures.
knight-four-columns = Sur un plateau de quatre colonnes, un parcours ne peut partir que de l’une des deux colonnes extérieures.
knight-unreachable = Aucune suite de sauts ne mène du départ à { $square }.
knight-no-cover = Certaines cases se partagent trop peu de voisines pour avoir chacune une entrée et une sortie.

## Examples

knight-example-five = 5×5 depuis un coin : 304 parcours
knight-example-five-none = 5×5 depuis (0, 1) : aucun parcours
knight-example-three-by-four = 3×4, le plus petit plateau
knight-example-six-slow = 6×6 depuis (1, 1) : un demi-milliard de nœuds
knight-example-greedy-sticks = 8×8 depuis (4, 5) : le glouton se bloque
knight-example-closed = Un parcours fermé de l’échiquier
knight-example-courtyard = Autour d’une cour
knight-example-hundred = 100×100

## Steps

knight-step-free = { $square } est libre : le cavalier y saute, et on y écrit { $number }.
knight-step-ranked = Parmi les cases à essayer, { $square } avait le moins de sorties ({ $exits }) : le cavalier y saute, et on y écrit { $number }.
knight-step-off-board = Le saut (di, dj) = { $jump } est refusé : il sort du plateau.
knight-step-visited = { $square } est refusée : le cavalier y est déjà passé, c’est sa case n° { $number }.
knight-step-back = le cavalier libère { $square } et revient en { $from }
knight-step-no-exit = Impasse : { $square } n’a aucune sortie libre, après { $count } { $count ->
    [one] case
   *[other] cases
    }.
knight-step-stuck = Bloqué en { $square } après { $count } { $count ->
        [one] case
       *[other] cases
    } : il en reste { $missed }, en rouge. Le glouton ne revient jamais en arrière : il abandonne.
knight-step-not-closed = Les { $count } cases sont visitées, mais { $square } n’est pas à un saut du départ.

## Teaching

knight-space = Avec le nombre moyen de sauts à chaque case
knight-help = Ouvrez la carte dans Comparer. Sur 5×5, la moitié des départs n’ont aucun parcours. Sur 8×8, le glouton ne se bloque que depuis une case, d’où Warnsdorff, qui revient en arrière, trouve un parcours.
knight-show-path = Trajet
knight-show-numbers = Numéros

## Set up

knight-start = Départ
knight-row = ligne
knight-column = colonne
knight-start-row = Ligne de départ
knight-start-column = Colonne de départ
knight-link = Rendre le plateau carré
knight-unlink = Régler lignes et colonnes séparément
knight-show-both = Les deux
knight-legend-first = début
knight-legend-last = fin
knight-solved-open = Un parcours de { $from } à { $to }.
knight-solved-closed = Un parcours fermé de { $from } à { $to }, à un saut du départ.
knight-no-start = Aucun départ ne donne de parcours sur cet échiquier.
knight-impossible-here = Impossible depuis cette case
knight-other-starts = { $count ->
    [one] Seul le point vert est le départ d’un parcours.
   *[other] Un parcours part de chacun des { $count } points verts.
    }
knight-some-starts = Un parcours part de chaque point vert, et peut-être d’autres cases.
knight-replay-counter = Case { $made } sur { $total }
knight-rule-plain = On essaie les sauts dans l’ordre de ce tableau, « dir » : di lignes vers le bas, dj colonnes vers la droite.
knight-rule-exits = Une étiquette jaune donne le nombre de sorties d’une case. On prend celle qui en a le moins ; à égalité, le saut (di, dj) le plus à droite de ce tableau.
knight-ask = Depuis { $square }, où le cavalier saute-t-il maintenant ?
knight-hint-plain = Lisez le tableau « dir » de gauche à droite, jusqu’à un saut qui mène à une case libre.
knight-hint-exits = Cherchez le plus petit nombre. Si deux cases l’ont, repérez leurs sauts dans le tableau « dir », et prenez le plus à droite.
knight-step-tie = Plusieurs cases avaient { $exits } { $exits ->
        [one] sortie
       *[other] sorties
    }. À égalité, on prend le dernier de leurs sauts dans le tableau « dir » : il mène en { $square }.
knight-map-example = Voir l’échiquier 5×5
knight-off-board = dehors
knight-at-size = sur { $count }×{ $count }, depuis un coin
knight-briefing = Le cavalier part de la case où il est dessiné, et k compte les cases de son chemin. Un saut (di, dj) descend de di lignes et va de dj colonnes vers la droite. Le tableau dir les donne dans cet ordre : { $jumps }.
knight-briefing-plain = Un saut est refusé s’il sort du plateau, ou s’il arrive sur une case du chemin.
knight-briefing-exits = Une case est libre si elle n’est pas sur le chemin. Ses sorties sont les cases libres à un saut d’elle ; pour le premier saut, leur nombre est inscrit sur le plateau.
knight-briefing-closed = Le parcours doit être fermé : il se termine à un saut de son départ.
knight-briefing-choice = On note chaque choix par la case atteinte : (ligne, colonne).
knight-level = case { $number }

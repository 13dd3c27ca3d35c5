## The tab

hanoi = Hanoï
hanoi-about = Déplacer la tour disque par disque, sans jamais poser un disque sur un plus petit.
hanoi-hint = Résolvez, puis rejouez les coups, ou allez directement à l’un d’eux.
hanoi-algorithm-plain = Récursivité
hanoi-size = Disques
hanoi-route = De { $from } à { $to }
hanoi-peg = Tige { $peg }
hanoi-peg-goal = Tige { $peg } (but)
hanoi-discs = { $count } { $count ->
    [one] disque
   *[other] disques
    }
hanoi-count = Coups : { $made } sur { $total }
hanoi-count-alone = Coups : { $made }
hanoi-verdict = Il faut 2{ $power } − 1 = { $total } { $total ->
    [one] coup
   *[other] coups
    }.
hanoi-move = Coup { $number } : disque { $disc }, de la tige { $from } à la tige { $to }
hanoi-move-number = Aller au coup
hanoi-empty-peg = La tige { $peg } n’a aucun disque à prendre.
hanoi-too-large = Le disque { $disc } ne peut pas aller sur le disque { $under }, qui est plus petit.
hanoi-won = Réussi en { $made } { $made ->
    [one] coup
   *[other] coups
    }. Le minimum est { $total }.
hanoi-error-pegs = les tiges doivent être 0, 1 et 2 dans un ordre quelconque, et non « { $pegs } ».
hanoi-error-move = Les coups vont de 1 à { $total } : il n’y a pas de coup « { $text } ».

## Steps

hanoi-call = hanoi(n = { $discs }, de = { $from }, par = { $via }, vers = { $to })
hanoi-list = coups
hanoi-step-call = { $discs ->
    [one] Un appel pour déplacer un seul disque, de la tige { $from } à la tige { $to } : ce sera le cas de base.
   *[other] Un appel pour déplacer { $discs } disques de la tige { $from } à la tige { $to }, en passant par la tige { $via }.
    }
hanoi-step-return = L’appel se termine : { $discs ->
    [one] son disque est
   *[other] ses { $discs } disques sont
    } sur la tige { $to }.

## Examples

hanoi-example-two = Deux disques
hanoi-example-four = Quatre disques
hanoi-example-eight = Huit disques, comme le jeu d’Édouard Lucas
hanoi-example-legend = Les 64 disques de la légende

## Teaching

hanoi-ask = Quel est le coup suivant ?
hanoi-hint-disc = C’est le disque { $disc } qui bouge.
hanoi-space = 2ⁿ − 1
hanoi-help = Essayez trois disques à la main, puis observez l’algorithme récursif : chaque appel joue exactement un coup. Avec 64 disques, demandez à Comparer combien de temps il faudrait.
hanoi-show-lists = Afficher les tiges en listes
hanoi-section-moves = Les coups
hanoi-play-elsewhere = Pour déplacer les disques vous-même, ouvrez « Jouer », en haut.
hanoi-lists = tour = { $lists }
hanoi-result = { $count } { $count ->
    [one] coup
   *[other] coups
    }
hanoi-not-shortest = Ce coup est permis, mais l’algorithme récursif en joue un autre.
hanoi-at-size = avec { $count } { $count ->
        [one] disque
       *[other] disques
    }
hanoi-hide-total = Cacher le nombre de coups nécessaires
hanoi-briefing = Les tiges sont numérotées 0, 1 et 2, et 0→2 désigne un coup de la tige 0 vers la tige 2.

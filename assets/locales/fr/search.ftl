## Solving

solve = Résoudre
stop = Arrêter
pause = Pause
resume = Reprendre
paused = En pause
searching = Recherche…
clear-solution = Effacer la solution
clear-result = Effacer le résultat
algorithm-fast = Solveur rapide
goal-first = Une solution
goal-all = Toutes
goal-count = Les compter
previous-solution = Solution précédente
next-solution = Solution suivante
solution-number = Numéro de la solution
of-all = sur { $count }
of-those-kept = sur les { $count } premières

## Outcomes

outcome-solved = Résolu
outcome-impossible = Impossible
outcome-stuck = Bloqué
outcome-stopped = Arrêté
verdict = { $headline }. { $why }
found-all = { $count ->
    [one] Il y a exactement une solution.
   *[other] Il y a exactement { $count } solutions.
    }
found-some = { $count ->
    [one] Une solution trouvée.
   *[other] { $count } solutions trouvées.
    }
found-first = La recherche s’est arrêtée à cette première solution. Il y en a peut-être d’autres.
found-none = Toutes les possibilités ont été écartées : il n’y a pas de solution.
found-stuck = L’heuristique a abandonné après { $depth ->
    [one] un nœud
   *[other] { $depth } nœuds
    }. Il peut tout de même exister une solution.
found-so-far = { $count ->
    [0] Aucune solution pour l’instant, ce qui ne prouve rien.
    [one] Une solution pour l’instant.
   *[other] { $count } solutions pour l’instant.
    }

## Counts

count-nodes = { $count } { $count ->
    [one] nœud
   *[other] nœuds
    }
count-tests = { $count } { $count ->
    [one] test
   *[other] tests
    }
count-solutions = { $count } { $count ->
    [one] solution
   *[other] solutions
    }
count-depth = profondeur { $count }
count-time-left = Temps restant : environ { $time }
count-expected = Total prévu : environ { $count }
count-rate = { $count } nœuds/s
effort = { $nodes } { $nodes ->
    [one] nœud
   *[other] nœuds
    }, { $tests } { $tests ->
    [one] test
   *[other] tests
    }.
progress = { $nodes } nœuds, { $solutions } { $solutions ->
    [one] solution
   *[other] solutions
    }

## A search that was ended by something other than Stop

search-ended = Recherche interrompue
search-ended-close = OK
search-ended-edited = Le plateau a été modifié pendant la recherche. « Annuler » défait cette modification.
search-ended-undone = « Annuler » ou « Rétablir » a modifié le plateau pendant la recherche.
search-ended-replaced = Le plateau a été remplacé pendant la recherche. « Annuler » le ramène.
search-ended-file = Le fichier du plateau a été modifié pendant la recherche.
search-ended-choice = L’algorithme ou l’objectif a été changé pendant la recherche.

## The result card and the list of solutions

cannot-solve = Résolution impossible en l’état
figures = { $first } · { $second }
solutions-will-be-listed = Les solutions s’afficheront ici.

## Solving

solve = Solve
stop = Stop
pause = Pause
resume = Resume
paused = Paused
searching = Searching…
clear-solution = Clear solution
clear-result = Clear result
algorithm-fast = Fast solver
goal-first = One solution
goal-all = All solutions
goal-count = Count them
previous-solution = Previous solution
next-solution = Next solution
solution-number = Solution number
of-all = of { $count }
of-those-kept = of the first { $count }

## Outcomes

outcome-solved = Solved
outcome-impossible = Impossible
outcome-stuck = Stuck
outcome-stopped = Stopped
verdict = { $headline }. { $why }
found-all = { $count ->
    [one] There is exactly one solution.
   *[other] There are exactly { $count } solutions.
    }
found-some = { $count ->
    [one] One solution found.
   *[other] { $count } solutions found.
    }
found-first = The search stopped at this first solution. There may be others.
found-none = Every possibility has been ruled out: there is no solution.
found-stuck = The heuristic gave up after { $depth ->
    [one] one node
   *[other] { $depth } nodes
    }. A solution may still exist.
found-so-far = { $count ->
    [0] No solution so far, which proves nothing.
    [one] One solution so far.
   *[other] { $count } solutions so far.
    }

## Counts

count-nodes = { $count } { $count ->
    [one] node
   *[other] nodes
    }
count-tests = { $count } { $count ->
    [one] test
   *[other] tests
    }
count-solutions = { $count } { $count ->
    [one] solution
   *[other] solutions
    }
count-depth = depth { $count }
count-time-left = Time left: about { $time }
count-expected = Expected in all: about { $count }
count-rate = { $count } nodes/s
effort = { $nodes } { $nodes ->
    [one] node
   *[other] nodes
    }, { $tests } { $tests ->
    [one] test
   *[other] tests
    }.
progress = { $nodes } nodes, { $solutions } { $solutions ->
    [one] solution
   *[other] solutions
    }

## A search that was ended by something other than Stop

search-ended = Search ended
search-ended-close = OK
search-ended-edited = The board was changed during the search. Undo takes the change back.
search-ended-undone = Undo or Redo changed the board during the search.
search-ended-replaced = The board was replaced during the search. Undo brings it back.
search-ended-file = The board’s file was changed during the search.
search-ended-choice = The algorithm or the goal was changed during the search.

## The result card and the list of solutions

cannot-solve = This cannot be solved yet
figures = { $first } · { $second }
solutions-will-be-listed = Solve lists the solutions here.

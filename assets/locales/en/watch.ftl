## Views and panes

view-board = Set up
view-watch = Watch
panes = Show
pane-tree = Search tree
pane-code = Code
pane-stack = Call stack
tree-refusals = Refusals in the tree
tree-fit = Fit
tree-fold = Fold all
tree-node = Node of step { $step }
tree-unfold = Unfold the node of step { $step }
tree-levels-and-nodes = { $count } levels, +{ $nodes } { $nodes ->
    [one] node
   *[other] nodes
    }
tree-levels = { $count } levels
code-pseudocode = Pseudo
code-python = Python
code-ocaml = OCaml
code-copy = Copy the pseudocode
boolean-true = T
boolean-false = F

## Moving through time

to-start = To the start
to-end = To the end
step-back = Step back
step-forward = Step forward
play-or-pause = Play or pause
step-over = Step over
step-out = End of this call
next-backtrack = Next backtrack
jump = Go to
slower = Slower
faster = Faster
speed = { $count } { $count ->
    [one] step
   *[other] steps
    }/s
speed-full = Full speed
timeline = Timeline
seeking = Running at full speed. Pause stops here.
seeking-share = On the way: { $share }%. Pause stops here.
# The stage shows a counter if the scene's text has its word, or a longer one that starts so.
word-for-nodes = node
word-for-solutions = solution
word-for-comparisons = comparison
count-compared = { $count } { $count ->
    [one] comparison
   *[other] comparisons
    }
count-backtracks = { $count } { $count ->
    [one] backtrack
   *[other] backtracks
    }

## Steps of any search

step-start = The first call: the search begins.
step-solution = Solution { $number }, at node { $node }.
step-dead-end = A dead end.
step-blocked = { $square } is refused: it is blocked.
step-end = The first call ends: the whole tree has { $count ->
    [0] no solution
    [one] one solution
   *[other] { $count } solutions
    }.
seeking-estimate = At full speed. { $estimate }

## The tree

pane-game-tree = Game tree
pane-call-tree = Tree of calls
tree-call-ends = the call ends
result-dead-end = dead end
result-solution = solution
result-failure = no solution
legend-open = under way
legend-waiting = waiting
legend-folded-fruitful = folded, with a solution
legend-pruned = pruned
legend-finished = finished
legend-refused = refused
legend-ahead = to try
legend-best = best move
legend-cut = cut
legend-folded = folded nodes
legend-fruitful = leads to a solution
legend-to-come = to come
variable = { $name } = { $value }
explore-call = explore({ $name } = { $value })
pane-any-tree = Tree
pane-trace = Trace table
tree-boards = Boards
tree-choices = Choices
tree-no-boards = This board is too large to be drawn in a node. Point at a node to see it.
tree-nothing-unfolded = Nothing is unfolded. A click on a triangle unfolds it.
tree-fill = Fill the window with the tree
tree-share = Bring the other panes back
tree-numbers = Visit numbers in the tree
tree-tooltip = Node { $number }: { $call }
tree-branch-to = Branch { $label }
shape-recording = Drawing the tree…
shape-whole = The whole tree: { $count } { $count ->
        [one] node
       *[other] nodes
    }
shape-so-far = So far: { $count } { $count ->
    [one] node
   *[other] nodes
    }
shape-part = Too large to draw whole: here are nodes { $first } to { $last }

## Code, stack and timeline

code-copy-program = Copy the whole program
code-program = Show the whole program
code-function = Show the function alone
code-no-program = Choose Python or OCaml for a whole program.
code-lit = Just run: { $code }
stack-stack = Stack
stack-trace = Trace
stack-ends = ends: { $result }
trace-call = Call
trace-choice = Choice
trace-result = Result
trace-earlier = ⋯ { $count } earlier { $count ->
    [one] call
   *[other] calls
    }
timeline-step = step { $step }
timeline-of = of { $count }
timeline-measuring = (measuring…)
timeline-open = no end in sight
timeline-why-open = This search goes on for more than { $count } steps: too many to measure. The scale grows as you go.
speed-short = { $count }/s
legend-number = visit order
step-return = The call ends: { $undoing }.
step-return-failed = No choice works, so the call fails: { $undoing }.
step-return-exhausted = Every choice has been tried, so the call ends: { $undoing }.
legend-unfinished = goes on
legend-untried = not tried

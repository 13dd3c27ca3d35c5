## Views and panes

view-board = Set up
view-watch = Watch
panes = Show
pane-tree = Search tree
pane-code = Code
pane-stack = Call stack
tree-refusals = Refusals in the tree
tree-follow = Follow
tree-fit = Fit
tree-fold = Fold all
tree-node = Node of step { $step }
tree-unfold = Unfold the node of step { $step }
tree-levels = ⋯ { $count } more { $count ->
    [one] level
   *[other] levels
    }
code-pseudocode = Pseudocode
code-python = Python
code-ocaml = OCaml
code-copy = Copy
boolean-true = T
boolean-false = F

## Moving through time

to-start = To the start
to-end = To the end
step-back = Step back
step-forward = Step forward
play-or-pause = Play or pause
step-over = Step over
step-out = Step out
next-backtrack = Next backtrack
jump = Jump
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
count-backtracks = { $count } { $count ->
    [one] backtrack
   *[other] backtracks
    }

## Steps of any search

step-start = The first call: nothing is chosen yet.
step-solution = Solution { $number }, at node { $node }.
step-dead-end = A dead end.
step-blocked = { $square } is refused: it is blocked.
step-end = The first call returns: the whole tree holds { $count ->
    [0] no solution
    [one] one solution
   *[other] { $count } solutions
    }.
seeking-estimate = At full speed. { $estimate }

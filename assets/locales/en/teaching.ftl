## Practise

view-practise = Practise
bare = { $text }
labelled = { $label }. { $text }
practise-next = What does the algorithm accept next?
practise-go-back = Go back
practise-place = Place { $number }
practise-second-click = Now click where it goes.
practise-right = Right: { $answer }
practise-breaks-rule = That breaks a rule. { $reason }
practise-not-first = That is legal, but the algorithm tries { $first } first.
practise-tried = That is legal, but this call has already tried it.
practise-too-early = Not yet: this call can still try { $first }.
practise-hint = Hint
practise-hint-first = The first candidate that this call has not tried is accepted.
practise-hint-refused = { $count ->
    [one] One candidate is
   *[other] { $count } candidates are
    } refused first. { $reason }
practise-hint-none = Every candidate of this call has been tried, or is refused.
practise-hint-leaf = This call has reported its solution, and has nothing left to choose.
practise-skip = Skip
practise-skipped = The answer was: { $answer }
practise-over = The search is over.
practise-tally = Right first time: { $right }. Mistakes: { $mistakes }. Hints: { $hints }. Skipped: { $skips }.

## Compare

view-compare = Compare
compare-race = This board
compare-growth = Growth
compare-map = Map of starts
compare-algorithms = Algorithms
compare-budget = Up to { $count } nodes
compare-again = Run again
compare-stopped = Stopped before the end: some figures are missing.
compare-copy = Copy the table
compare-watch = Watch this run
compare-chart = Nodes: each line is ten times the last
compare-how-long = How long would the whole tree take?
column-algorithm = Algorithm
column-outcome = Outcome
column-solutions = Solutions
column-nodes = Nodes
column-tests = Tests
column-backtracks = Backtracks
column-time = Time
estimate-exact = Whole tree, counted: { $nodes } { $nodes ->
    [one] node
   *[other] nodes
    }, in { $time }.
estimate-probed = Whole tree, estimated: { $nodes } nodes (± { $spread }%), about { $time } on this computer.
estimate-steady = Whole tree, estimated: { $nodes } nodes, about { $time } on this computer.
estimate-unreliable = Whole tree, roughly: { $nodes } nodes, or { $time } on this computer. The tree is very uneven, so it may well be far larger.
estimate-bound = Whole tree, estimated without its cuts: at most { $nodes } nodes, or { $time } on this computer.
estimate-beyond = Whole tree, estimated: more than { $nodes } nodes. No computer will ever get through it.
estimate-beyond-without-cuts = Whole tree, estimated without its cuts: more than { $nodes } nodes.
growth-help = Nodes of the whole tree. A hollow mark is an estimate; a grey line is a space without pruning.
map-help = The nodes from each start. ✔ solved, darker when dearer; ✘ impossible; ! stuck; ❚❚ stopped by the budget. Click a square to watch it.
space-powers = nⁿ
space-factorials = n!

## Handouts

export = Export
export-board = The board, as { $format }
export-tree = The tree, as { $format }
export-worksheet = A worksheet with its key, as { $format }
export-puzzles = A sheet of new grids: { $difficulty }
sheet-name = Name: ______________________________
sheet-key = Answer key
sheet-task = { $about } Run the algorithm “{ $algorithm }” by hand, and go on with the table. Leave out the refusals.
sheet-task-tree = { $about } Run the algorithm “{ $algorithm }” by hand: fill in the tree, and go on with the table. Leave out the refusals.
sheet-number = No.
sheet-call = Call under way
sheet-event = What happens

## Help

menu-help = Help
help-tab = About this tab
shortcuts = Keyboard shortcuts
present = Presentation mode
leave-presentation = Leave the presentation
help-views = Play lets you try by hand, and leaves the board as it was set up. Watch runs a course algorithm step by step, forwards and backwards. Practise asks you for its next decision, from wherever Watch stands. Compare sets the algorithms side by side.
help-words = A node is one call of the recursive function, the first included. A test is one candidate examined.
help-credits = Ariane { $version }, under the MIT or Apache 2.0 licence. Fonts: Inter, DejaVu and Hack. Icons: Lucide. Word lists: Dicollecte and SCOWL.
shortcut-focus = Next control
shortcut-focus-keys = Tab
shortcut-cursor = Move on a board or a tree
shortcut-cursor-keys = ← ↑ → ↓
shortcut-act = Click there; right click
shortcut-act-keys = Space; Delete
shortcut-zoom = Zoom
shortcut-zoom-keys = Ctrl +, Ctrl −, Ctrl 0
practise-go-back-keys = Backspace
shortcut-unfocus = Leave the control
shortcut-unfocus-keys = Escape

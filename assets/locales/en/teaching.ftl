## Practise

view-practise = Practise
bare = { $text }
practise-go-back = Go back
practise-place = Place { $number }
practise-second-click = Now click where it goes.
practise-right = Question { $number } was right. { $sequel }
practise-not-first = That one is allowed, but it is not the one that the algorithm takes first.
practise-tried = This call has already tried that one.
practise-too-early = This call still has something to try.
practise-hint = Hint
practise-hint-leaf = It is a solution if every choice is made and no rule is broken.
practise-skip = Skip
practise-skipped = Question { $number } was skipped. { $sequel }
practise-over = The search is over.
practise-tally = Mistakes: { $mistakes }. Hints: { $hints }. Skipped: { $skips }.

## Compare

view-compare = Compare
compare-race = This board
compare-growth = Growth
compare-map = Map of starts
compare-budget = Up to { $count } nodes
compare-again = Run again
compare-stopped = Stopped before the end: some figures are missing.
compare-copy = Copy the table
compare-watch = Watch it
compare-how-long = What does it cost?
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
growth-help = The nodes of the whole tree, on a logarithmic scale.
map-help = Each square gives the nodes that the search visits when it starts there. Click one to watch its search.
space-powers = nⁿ
space-factorials = n!

## Handouts


## Help

menu-help = Help
help-tab = About this tab
shortcuts = Keyboard shortcuts
present = Presentation mode
leave-presentation = Leave the presentation
help-views = Play lets you try by hand, and leaves the board as it was set up. Watch runs a course algorithm step by step, forwards and backwards. Practise asks you for its next decision, from wherever Watch stands. Compare sets the algorithms side by side.
help-words = A node is one call of the recursive function, the first included. A test is one candidate examined.
help-credits = Ariane { $version }, under the MIT or Apache 2.0 licence. Fonts: Inter, DejaVu, Hack and Noto Emoji. Icons: Lucide. Word lists: Dicollecte and SCOWL.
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
practise-hint-resume = This call had got to { $last }: go on from there. { $hint } If nothing is left, go back.
practise-ask-leaf = This call has no choice to make. Is it a solution, or a dead end?
practise-ask-again = { $prompt } (Last tried: { $last })
practise-solution = A solution
practise-dead-end = A dead end
practise-is-solution = It is a solution: every choice is made, and no rule is broken.
practise-went-back = Nothing was left to try: the call ends, and the last choice is undone.
practise-aim-first = Goal: play the algorithm, up to its first solution or the end of its search.
practise-aim-end = Goal: play the algorithm, to its end.
practise-aim-some = Goal: play the algorithm, for its next { $count } decisions.
practise-progress = Question { $number } of { $count }
practise-score = Result: { $right } of { $count } right at the first try.
practise-heading = { $problem }, algorithm “{ $algorithm }”
practise-copy = Copy the result
practise-go-on = Go on
estimate-first = The first solution may come at any moment. { $whole_tree }
shortcut-fill = The tree alone
compare-watch-this = Watch “{ $name }”
compare-linear = Linear
compare-log = Logarithmic
compare-with-n = And with n =
compare-other-size = Another size
compare-cost-of = { $name }: { $remark }
compare-tree-part = Only the first { $count } nodes are drawn
column-comparisons = Comparisons
column-tests-help = A test is the examination of one candidate.
column-comparisons-help = What the tests cost, with the check of a full array: one for each earlier choice that is compared, and one for each look in an array of booleans.
map-start = Start
map-squares = Squares
map-light = light
map-dark = dark
map-solved = solution found
map-impossible = no solution
map-stuck = gets stuck
map-stopped = too many nodes
compare-tree-failures = { $count ->
    [0] No node is wasted
    [one] 1 node leads to no solution
   *[other] { $count } nodes lead to no solution
    }
compare-tree-cuts = { $count ->
    [0] No cut
    [one] 1 cut
   *[other] { $count } cuts
    }

## What a comparison shows

finding-gain = “{ $name }” visits { $gain } than “{ $other }”, { $purpose }.
finding-times-fewer = { $ratio } times fewer nodes
finding-fewer = { $count } { $count ->
        [one] node
       *[other] nodes
    } fewer
finding-for-same = for the same { $count ->
        [one] solution
       *[other] { $count } solutions
    }
finding-for-some = for { $count ->
        [one] one solution
       *[other] { $count } solutions
    }
finding-for-others = but finds { $count ->
        [one] one solution
       *[other] { $count } solutions
    }, not { $other }
finding-for-first = to reach a first solution
finding-for-none = to prove that there is no solution
finding-for-same-answer = for the same answer
finding-for-answer = one for each call
finding-alone = The tree of “{ $name }” has { $nodes }, { $purpose }.
finding-unfinished = “{ $name }” has not finished after { $nodes }.
finding-neither = Neither algorithm has finished after { $nodes }.
finding-only-one = “{ $name }” finishes in { $nodes }. “{ $other }” has not finished after { $budget }.
finding-stuck = “{ $name }” gets stuck after { $nodes }, which does not prove that there is no solution.
finding-equal = Both algorithms visit { $nodes }.
finding-fewer-comparisons = { $ratio } times fewer comparisons
finding-cheaper = Both visit { $nodes }, but “{ $name }” makes { $gain }.
finding-growth = { $setting }: { $nodes } for “{ $name }”, against { $other_nodes } for “{ $other }”.
finding-growth-alone = { $setting }: { $nodes }.
finding-map = “{ $name }” finds a solution from { $share }.
finding-map-remark = “{ $name }” finds a solution from { $share }: { $remark }.
finding-map-share = { $count } { $count ->
        [one] square
       *[other] squares
    } of { $total }
finding-map-light = all of them light
finding-map-dark = all of them dark
finding-map-stuck = it gets stuck from { $count } { $count ->
        [one] start
       *[other] starts
    }
finding-map-none = There is no solution, whatever the start.
cost-about = about { $nodes } nodes
cost-more = more than { $nodes } nodes
cost-at-most = at most { $nodes } nodes
cost-beyond-without-cuts = more than { $nodes } nodes without the cuts
cost-time = about { $time } on this computer
cost-time-at-most = at most { $time } on this computer
cost-never = beyond any computer
cost-unfinished = not finished by then
cost-counted = { $time } · { $outcome }
finding-growth-equal = { $setting }, “{ $name }” and “{ $other }” both visit { $nodes }.
practise-hint-start = { $hint } If there is none, go back.
practise-wrong = “{ $answer }”: no. { $objection }
practise-resume = Go back to the unfinished round, at question { $number }
practise-steps = From step { $first } to step { $last }.
practise-corrected = Question { $number } is now right. { $sequel }
growth-help-estimates = A hollow point is an estimate.
growth-help-spaces = A grey line is a formula, for comparison.
growth-at-size = with n = { $count }
growth-for-all = To find every solution { $size }
growth-for-answer = In all, { $size }
sentence = { $text }.

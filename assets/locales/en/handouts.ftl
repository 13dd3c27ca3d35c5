export-caption = Algorithm “{ $algorithm }”: { $count } { $count ->
        [one] node
       *[other] nodes
    }.
export-caption-unfinished = Algorithm “{ $algorithm }”: the search is not over, and stands at node { $count }.
export-caption-part = { $caption } Only the nodes from { $first } on are drawn.
export = Export
export-worksheet = Worksheet
export-board = Board
export-board-help = The board is drawn as it is on screen.
export-picture-help = The picture is drawn as Watch shows it, at the same step.
export-no-picture = This program has no picture at this step.
export-gaps = Lines to leave out
export-line = { $number }. { $code }
export-advice-no-gap = No line is left out yet: tick those to complete.
export-tree = Tree
sheet-name = Name: ______________________________      Class: __________
sheet-key = Answer key
sheet-variant = Variant { $letter }
sheet-page = page { $number } of { $count }
sheet-exercise = { $number }. { $name }
sheet-algorithm = The algorithm is “{ $algorithm }”.
sheet-algorithm-first = The algorithm is “{ $algorithm }”, and it stops at the first solution.
sheet-algorithm-all = The algorithm is “{ $algorithm }”, and it looks for every solution.
sheet-first-call = The first call is { $call }.
sheet-stop = Stop just before call { $number } begins.
sheet-number = No.
sheet-call = Call { $number }
sheet-move = Move
sheet-rank = Rank
sheet-true = true
sheet-false = false
sheet-seed = seed { $seed }
briefing-blocked = A blocked square, which is crossed out, is never free.
exercise-listing = Complete the program
exercise-minimax = Fill in the tree, and cut it
exercise-trace = Trace the calls
exercise-tree = Draw the tree
exercise-boards = Fill in the boards
exercise-counts = Count
exercise-puzzles = Solve the grids
exercise-minimax-too-large = This game’s tree is too large for a page. Choose a later position, a lower depth, or a small hand-made tree.
exercise-too-many-boards = That would be too many boards to fill in by hand. Follow fewer calls, or take a smaller board.
export-double-sided = Double-sided: each part starts on a fresh sheet
exercise-no-boards = This board cannot be drawn small, once for each call.
task-listing = Write each missing line. What it does is given beside it.
task-own-listing = Write each missing line.
task-tree-calls = Draw one node for each call, under the call that makes it, in the order of the calls from left to right.
task-tree-arguments = Label it with the arguments that change.
task-count-whole = Count over the whole run.
sheet-own-functions = Only the calls of “{ $functions }” count here.
task-tree-labels = Label it with its { $count ->
        [one] argument
       *[other] arguments
    } { $names }.
task-tree-choices = Label it with the choice that led to it.
task-tree-results = Once a call ends, add what it returns.
task-tree-forest = The root stands for the program, which makes several first calls.
exercise-results = The returned values
exercise-no-results = No call has a result that its arguments alone would tell.
exercise-not-whole = The counts need all the calls.
count-result = What does { $call } return?
count-childless = How many calls make no other call?
count-open-calls = How many calls are open at the same time, at most?
sheet-given-call = The call to follow is { $call }.
sheet-own-output = Here is the output of the whole program:
sheet-own-output-start = The whole program prints { $count } lines, which start with:
task-trace-first = Give each call a row, in the order in which they begin, with the choice that led to it. Once a call ends, write what it returns: true or false. A refused choice makes no call.
task-trace-all = Give each call a row, in the order in which they begin, with the choice that led to it. Once a call ends, write how many solutions were printed while it ran. A refused choice makes no call.
task-trace-values = Give each call a row, in the order in which they begin, with the move that led to it. Once a call ends, write the value that it returns.
task-trace-moves = Give each call a row, in the order in which they begin. Each call makes one move itself: write that move, and its rank among all the moves (1 for the first that is made).
task-trace-spare = There are more rows than you need.
task-trace-open = For a call that has not ended by then, write “under way”.
task-trace-no-move = For a move that has not been made by then, write a dash as its rank.
task-tree-search = Draw one node for each call, under the call that makes it, and label it with the choice that led to it. Tick each solution, and underline each dead end: a call that ends with no call and no solution.
task-tree-values = Draw one node for each call, under the call that makes it. Write the move on its branch and, once the call ends, its value in the node.
task-tree-moves = Draw one node for each call, under the call that makes it, and label it with the move that it makes itself.
task-tree-shorter = For this tree, stop just before call { $number } begins.
task-tree-spare = You may not need every level.
task-boards = For each call, in the order in which they begin, fill in the board as that call finds it.
task-boards-spare = There are more boards than you need.
task-counts = { $stop } Count up to that point.
task-minimax = Write its minimax value in each node. Then cross out the branches that alpha-beta never visits. It goes from left to right, with α, the most that a MAX node of the current path has secured so far, and β, the least that a MIN node of it has. A node gives up its remaining branches as soon as α ≥ β.
task-puzzles = Fill in each grid, so that no row, column or box has the same value twice. There are { $size } values.
gap-base = tests for the base case
gap-test = tests the choice
gap-call = makes a recursive call
gap-undo = undoes the choice
gap-better = compares the values
gap-cut = tests for a cut
count-calls = How many calls are made, the first included?
count-ended = How many calls have ended?
count-printed = How many solutions are printed?
count-dead-ends = How many calls end with no call and no solution (dead ends)?
count-refusals = How many times does the test in the loop refuse a choice?
count-leaves = How many positions get their value with no further call?
count-base-cases = How many calls are base cases?
count-moves = How many moves are made?
count-deepest = What is the greatest depth? The first call is at depth 0.
count-root-value = What is the value of the root?
count-best-move = Which is the best move at the root (the leftmost, on a tie)?
count-minimax-nodes = How many nodes does minimax visit, the root included?
count-alphabeta-nodes = How many does alpha-beta visit?
key-listing = Any line that does the same is right too.
key-bounds = “≤ 2” means that the call returns 2, and that a cut has left only a bound of the true value.
key-output = What the program prints
key-calls = Run to its end, the program makes { $nodes } { $nodes ->
        [one] call
       *[other] calls
    }.
key-solutions = Run to its end, the program makes { $nodes } { $nodes ->
        [one] call
       *[other] calls
    }, and prints { $count } { $count ->
        [one] solution
       *[other] solutions
    }.
key-impossible = Nothing: there is no solution. The program shows it in { $nodes } { $nodes ->
        [one] call
       *[other] calls
    }.
key-stuck = Nothing: it gets stuck after { $nodes } { $nodes ->
        [one] call
       *[other] calls
    }, which does not prove that there is no solution.
key-too-long = The program has not finished after { $nodes } calls.
key-other-solution = Here is a result found by a faster method, which the program may not find first.
key-first-solutions = Here { $count ->
        [one] is the first
       *[other] are the first { $count }
    }.
export-black-and-white = Black and white
export-no-paper = A PNG or an SVG is cut to the size of its picture.
export-no-calls = None of the ticked exercises follows the calls.
export-no-puzzles = First tick “Solve the grids”.
export-no-exercise = Tick at least one exercise.
export-no-seed = The seed is for variant B, and for new grids.
export-search = The search
export-as-watched = Only as far as Watch has got
export-needs-watch = First take some steps of this search in Watch.
export-any-style = Auto
export-calls = Calls
export-start = the start only
export-whole = all the calls
export-exercises = Exercises
export-puzzles = Number of grids
export-copies = For the class
export-variants = Two variants, A and B
export-cannot-vary = No other board of this size would give other answers.
export-seed = Seed
export-draw-again = Draw again
export-separate-key = The key in a file of its own
export-save = Save the file…
export-save-sheet = The sheet…
export-save-key = The key…
export-suffix-tree = tree
export-suffix-sheet = worksheet
export-suffix-key = key
export-preview = Preview
export-making = Making the pages…
export-page = Page { $number }
export-pages = { $count } { $count ->
        [one] page
       *[other] pages
    }
export-pages-with-key = Sheet: { $sheet }. Key: { $key }.
exercise-not-for-problem = It is not for this problem.
export-advice-straight = These calls never go back. Try every solution, more calls or another board.
export-advice-no-cut = Alpha-beta cuts nothing in this tree.
task-trace-window = A call’s last two arguments are α and β, as it receives them.

## The tab

games = Games
games-algorithm-minimax = Minimax
games-algorithm-alphabeta = Alpha-beta
game-depth = Depth
game-depth-help = How many moves ahead minimax looks. At ∞ it goes to the end of the game.
game-computer-plays = The computer plays:
game-thinking = The computer is thinking…
game-why = Why this move?
game-move = Move { $choice }
game-to-move = { $player } to move
game-over-win = { $player } has won.
game-over-draw = The game is drawn.
game-over-amount = The game ends: MAX gets { $value }.

## Verdicts

game-worth = The evaluation is { $value } for { $player }.
game-verdict-win = Value { $value }: { $player } wins. Best move: { $action }.
game-verdict-draw = Value { $value }: a draw, with the best play. Best move for { $player }: { $action }.
game-verdict-loss = Value { $value }: { $player } loses against the best play. It may as well { $action }.
game-verdict-estimate = Value { $value } for { $player }. Best move: { $action }.
game-verdict-amount = Value { $value }: { $player } should { $action }.
game-basis-score = { $outlook } The further from 0, the sooner the end.
game-basis-depth = { $outlook } Seen at depth { $depth }.
game-basis-out-of-time = { $outlook } An exact answer would take too long: this is the best at depth { $depth }.

## Steps

game-level-max = MAX
game-level-min = MIN
game-line = best line
game-call = minimax(p = { $depth }, { $role })
game-step-start = The first call: { $player } is to move, and so is MAX.
game-step-play = { $role } tries one move: { $action }. A new call begins.
game-step-leaf = A leaf: its value is { $value }.
game-step-over = { $result } For MAX, that is worth { $value }.
game-step-highest = MAX has tried every move, and takes the highest value: { $value }.
game-step-lowest = MIN has tried every move, and takes the lowest value: { $value }.
game-step-better = { $ending } For { $role }, that is the best so far.
game-step-no-better = { $ending } { $role } already has { $best }, and keeps that.
game-step-no-cut = { $valuation } α ≥ β, but no move is left to cut.
game-step-cut-max = A cut, as α ≥ β: this node is worth { $alpha } at least, and MIN already has { $beta } elsewhere. { $count ->
    [one] One move is
   *[other] { $count } moves are
    } skipped.
game-step-cut-min = A cut, as α ≥ β: this node is worth { $beta } at most, and MAX already has { $alpha } elsewhere. { $count ->
    [one] One move is
   *[other] { $count } moves are
    } skipped.

## Positions that cannot be

game-error-counts = This position cannot occur: { $first } has { $firsts } and { $second } has { $seconds }, but they play in turn.
game-error-played-on = This position cannot occur: the game went on after { $player } had won.
game-error-over = move { $number }, “{ $symbol }”, comes after the end of the game.
game-error-rows = the board must have { $rows } rows of { $columns } cells, each X, O or a dot.
game-error-depth = the depth must be a whole number from 0 to { $max }.

## Tic-tac-toe

tictactoe = Tic-tac-toe
tictactoe-about = Three in a row wins. X starts.
tictactoe-hint = Click a cell. X and O take turns.
tictactoe-first = X
tictactoe-second = O
tictactoe-error-move = move { $number }, “{ $symbol }”, is not an empty cell from 1 to 9.
tictactoe-evaluation = Depth limit. Open lines: ({ $mine } solid, for MAX − { $yours } dashed, for MIN) / { $divisor } = { $value }.
tictactoe-example-empty = The empty board: 549,946 nodes
tictactoe-example-corner = After 1 and 2, X wins
tictactoe-example-small = Three cells left: the whole tree
tictactoe-example-depth = Depth 2, with the evaluation

## A tree made by hand

tree = Game tree
tree-about = MAX and MIN choose a branch in turn. Each leaf is what MAX gets.
tree-hint = Click a node to change it, or type the tree as nested lists.
tree-first = MAX
tree-second = MIN
tree-leaf = Value of the leaf
tree-leaf-less = Lower the leaf
tree-leaf-more = Raise the leaf
tree-height = Height
tree-random = Draw a tree from this seed
tree-error-syntax = The tree cannot be read at character { $place }, from “{ $rest }”. It is written like [[3,12],[2,4]].
tree-error-dictionary = A tree written as a dictionary cannot be read. Write it as nested lists, like [[3,12],[2,4]].
game-loaded = Your tree is on the board.
tree-error-comma = In “{ $list }”, a comma could part two leaves or be a decimal one. Write a semicolon, or a point.
tree-doubt-comma = In “{ $list }”, each comma was read as separating two leaves. For a decimal, write 1.5.
tree-error-leaf = A leaf is a number under a million with three decimals at most, not { $leaf }.
tree-example-course = The course’s tree
tree-example-deep-cut = A cut that comes from far above

## Nim

nim = Nim
nim-about = Take one or more matches from one heap. Whoever takes the last match wins.
nim-hint = Click in a heap to set its size, or type the sizes.
nim-first = Player 1
nim-second = Player 2
nim-heap = Heap { $heap }: { $size }
nim-heaps = Sizes of the heaps
nim-add = Add a heap
nim-remove = Remove one
nim-error-heaps = There must be from 1 to { $max } heaps.
nim-too-large = Minimax takes up to { $max } objects in all. Beyond that, use the fast solver.
nim-evaluation = Depth limit. Nim has no evaluation, so the value is { $value }.
nim-example-small = Heaps of 1 and 2: the whole tree
nim-example-classic = Heaps of 3, 4 and 5
nim-example-marienbad = Heaps of 1, 3, 5 and 7

## Connect Four

connect4 = Connect Four
connect4-about = The first to line up four counters wins.
connect4-hint = Click a column. Red and yellow take turns.
connect4-first = Red
connect4-second = Yellow
connect4-error-move = move { $number }, “{ $symbol }”, is not a column from 1 to 7 that has room.
connect4-error-floating = This position cannot occur: a counter floats in column { $column }.
connect4-error-order = This position cannot occur: no order of alternate moves leads to it.
connect4-evaluation = Depth limit. Weights of the cells: ({ $mine } for MAX − { $yours } for MIN) / { $divisor } = { $value }.
connect4-example-empty = The empty board, at depth 4
connect4-example-trap = A win in two moves

## Teaching

game-space = { $moves } to the power of the depth
games-help = The side to move is MAX (squares, or OR nodes), and the other MIN (circles, or AND nodes). Values rise as calls return. Watch the same position with minimax and with alpha-beta: the value is the same, the tree is not.
game-ask-value = What is the value of the node with a question mark?
game-ask-cut = At the node with a question mark, does alpha-beta cut, or go on to the next move?
game-answer-cut = Cut
game-answer-go-on = Go on
game-hint-leaf = The game is over. How has it ended for MAX?
game-hint-max = A MAX node takes the highest of its children’s values.
game-hint-min = A MIN node takes the lowest of its children’s values.

## Values in words

game-wins = { $player } wins
game-wins-in = { $player } wins in { $count } { $count ->
    [one] move
   *[other] moves
    }
game-drawn = A draw, with best play
game-open = No win in sight yet
game-gets = MAX gets { $value }
game-advice = Best for { $player }: { $action } (value { $value }).
game-tag-win = wins
game-tag-draw = draw
game-tag-loss = loses
game-tag-no-better = no better
game-tag-estimate = estimate
game-tag-seems = seems
game-tag-best = best
game-tag-weaker = weaker
game-tag-in = in { $count }
game-tag-value = value { $value }
tictactoe-action = play cell { $cell }
connect4-action = play column { $column }
nim-action = take { $taken } from heap { $heap }
tree-action = take branch { $branch }

## Set up

game-section-position = Set up a position
game-solve-or-play = Solve rates each move. For a game, open Play.
game-tool-add = Add a piece
game-tool-remove = Take one off
tree-section-random = A random tree
tree-choose-leaf = Click a leaf first.
game-variables = m = { $best }, α = { $alpha }, β = { $beta }
game-result = value { $value }
game-at-least = ≥ { $value }
game-at-most = ≤ { $value }
game-step-start-role = The first call: { $role } chooses a branch at the root.
game-rule = MAX is { $player }. { $outcomes }
game-rule-limited = { $rule } At the depth limit, { $evaluation }
tictactoe-rule = count the lines that MAX can still make, subtract MIN’s, and divide by 10.
tictactoe-order = Cells are numbered from 1 to 9, row by row, and moves are tried in that order.
connect4-rule = each cell has a weight: add MAX’s, subtract MIN’s, and divide by 1,000.
connect4-order = Columns are numbered from 1 to 7, and moves are tried in that order.
connect4-weights = The weights, row by row: { $rows }.
nim-rule = the value is 0.
tree-rule = MAX (squares) takes the highest value of its children, and MIN (circles) the lowest.
tree-branch = no. { $branch }
tree-order = Branches are numbered from 0, and tried from left to right.
nim-move = { $taken } from heap { $heap }
game-why-cut = α = { $alpha } has reached β = { $beta }: the other moves can change nothing.
game-why-go-on = α = { $alpha } is still below β = { $beta }: another move may change the result.
game-wrong-leaf = The value is always counted for MAX: look again at who has won.
game-wrong-estimate = That is not MAX’s count minus MIN’s: count again.
game-wrong-max = This node is MAX’s, and that is not the highest value of its children.
game-wrong-min = This node is MIN’s, and that is not the lowest value of its children.
game-hint-estimate = The search goes no deeper. On the board, MAX’s count is { $mine }. Count for MIN, and subtract.
game-returns = The call returns { $value }.
game-returns-bound = The call returns { $value }: its node is worth { $bound }.
game-said-at-least = at least { $value }
game-said-at-most = at most { $value }
game-clue-window = This call began with α = { $alpha }, which MAX is sure to get, and β = { $beta }, which MIN can hold it to.
game-clue-last-player = { $role } has just played.
game-hint-cut-max = MAX raises α to the highest value of its children so far. It cuts if α ≥ β.
game-hint-cut-min = MIN lowers β to the lowest value of its children so far. It cuts if α ≥ β.
game-outcomes = For MAX, a win is worth 1, a draw 0 and a loss −1.
nim-outcomes = A position is worth 1 if MAX has taken the last match, and −1 if MIN has.
nim-order = Moves are tried heap by heap, from heap 0: one match, then two, and so on. A move is written as the heaps that it leaves.
game-at-depth = at depth { $count }
game-briefing-depth = The depth limit is { $depth }.
game-briefing-window = At first, α = −∞ and β = +∞.
game-briefing-turn = It is MAX’s turn.

## The tab

sudoku = Sudoku
sudoku-about = Fill the grid so that no value repeats in a row, a column or a box.
sudoku-solve-or-play = For a hint, or to have your own values checked, go to Play.
sudoku-hint = Click a cell and type, or paste a grid.
sudoku-algorithm-rows = Row by row
sudoku-algorithm-columns = Column by column
sudoku-algorithm-fewest = Fewest candidates
sudoku-algorithm-propagate = With deductions
sudoku-advance = Move on after each digit
sudoku-leave-empty = Leave empty
sudoku-past-last-cell = The last cell has been typed, so that key was ignored. Click a cell to go on.
sudoku-show-candidates = Show candidates
sudoku-show-indices = Show indices
sudoku-index-by-columns = Index down the columns
sudoku-unit-box = box { $index }
sudoku-box-from = the box that starts at { $square }
sudoku-box-at = the { $place ->
    [top-left] top left
    [top-middle] top middle
    [top-right] top right
    [middle-left] middle left
    [middle-right] middle right
    [bottom-left] bottom left
    [bottom-middle] bottom middle
    [bottom-right] bottom right
   *[middle-middle] centre
    } box
sudoku-cell-given = { $square } has index { $index }. It is in { $unit }, which starts at index { $corner }. Its value is given.
sudoku-cell-empty = { $square } has index { $index }. It is in { $unit }, which starts at index { $corner }. Candidates: { $candidates }
sudoku-cell-hopeless = { $square } has index { $index }. It is in { $unit }, which starts at index { $corner }. It has no candidate.

## The verdict

sudoku-checking = Checking…
sudoku-one-solution = Exactly one solution
sudoku-several-solutions = Several solutions
sudoku-no-solution = No solution
sudoku-undecided = Not yet known: press Solve
sudoku-givens = { $givens } { $givens ->
    [one] given
   *[other] givens
    }, { $empty } empty { $empty ->
    [one] cell
   *[other] cells
    }.
sudoku-conflict = The value { $value } is repeated in { $unit }: at { $first } and { $second }.

## Reading

sudoku-error-side = a grid cannot be { $side }×{ $side }. Sides are: { $sides }.
sudoku-error-boxes = boxes cannot be { $boxes }. They can be: { $known }.
sudoku-error-rows = the grid has { $count } { $count ->
    [one] row
   *[other] rows
    }, { $expected } expected.
sudoku-error-ragged = row { $row } has { $count } { $count ->
    [one] cell
   *[other] cells
    }, { $expected } expected.
sudoku-error-length = the grid has { $count } { $count ->
    [one] cell
   *[other] cells
    }, { $expected } expected.
sudoku-error-no-grid = there is no Sudoku grid in this text. Ariane reads grids row by row, and not lists of givens with their coordinates.
sudoku-error-nearest = there is no Sudoku grid in this text. This line comes nearest, but { $cause }
sudoku-error-stray-row = these cells could be one row of a grid, but no other rows go with them.
sudoku-passed-over = this looks like a grid, and was left out: { $cause }
sudoku-passed-over-more = from here to the next grid, { $count ->
    [one] one more place looks like a grid, and was
   *[other] { $count } more places look like grids, and were
    } left out.
sudoku-error-tall-boxes = this grid is drawn with boxes of { $long } rows by { $short } columns. Those of a { $side }×{ $side } have { $short } rows by { $long } columns: swap its rows and columns.
sudoku-error-other-boxes = this grid fits boxes of { $height } rows by { $width } columns, but not those of Ariane’s { $side }×{ $side }, which have { $our_height } rows by { $our_width } columns.
sudoku-error-joined = { $ragged } “{ $cell }” may be two cells with nothing between them.
sudoku-doubt-missing = row { $row }, column { $column } holds nothing, though every blank is written 0. It is taken as empty, but a digit may be missing.
sudoku-doubt-odd-blank = row { $row }, column { $column } holds “{ $symbol }”, though every other blank is written 0. It is taken as empty, but may be a slip for a digit.
sudoku-error-symbol = “{ $symbol }” in row { $row }, column { $column } is not a value of a { $side }×{ $side } grid.

## Examples

sudoku-example-grid-a = Grid A of the course
sudoku-example-grid-b = Grid B of the course
sudoku-example-against-brute-force = Made to defeat row by row
sudoku-example-inkala = Arto Inkala’s grid of 2012
sudoku-example-two-solutions = A grid with two solutions
sudoku-example-empty-4 = Empty 4×4: 288 solutions
sudoku-example-easy-4 = 4×4, easy
sudoku-example-hard-4 = 4×4, few givens
sudoku-example-easy-6 = 6×6, easy
sudoku-example-hard-6 = 6×6, few givens
sudoku-example-easy-12 = 12×12, easy
sudoku-example-hard-12 = 12×12, few givens
sudoku-example-easy-16 = 16×16, easy
sudoku-example-hard-16 = 16×16, few givens
sudoku-example-easy-25 = 25×25, easy
sudoku-example-hard-25 = 25×25, few givens

## Steps

sudoku-call = solve(p = { $index })
sudoku-loop = i = { $row }, j = { $column }, k = { $value }
sudoku-array-row = row[{ $number }]
sudoku-array-column = col[{ $number }]
sudoku-array-box = box[{ $number }]
sudoku-step-fits = { $value } fits in { $square }: it is written, and a new call begins.
sudoku-step-fewest = { $square } has { $count ->
        [one] a single candidate
       *[other] only { $count } candidates
    }, and no cell has fewer: { $value } is tried there.
sudoku-step-refused = { $value } is refused in { $square }: { $unit } already has one, at { $holder }.
sudoku-step-back = the { $value } in { $square } is erased
sudoku-step-no-candidate = A dead end: { $square } has no candidate left.
sudoku-step-naked = Deduction: { $value } is the only candidate of { $square }.
sudoku-step-hidden = Deduction: in { $unit }, { $value } has no other place than { $square }.

## Help with a grid

sudoku-easy = There is always a cell with one candidate.
sudoku-medium = You must also find values that have one place in a row, a column or a box.
sudoku-hard = Those deductions are not enough. You need pencil marks, and sometimes a guess.
sudoku-differences = Two of them differ in the { $count } lit cells. A given may be missing there, or mistyped anywhere.
sudoku-culprits = The { $count } framed givens cannot stand together, and more than one given is wrong.
sudoku-slip-latest = Check the { $value } in { $square }, your last entry{ $others ->
    [0] .
    [one] , then the other framed given.
   *[other] , then the { $others } other framed givens.
    }
sudoku-or-dashed = { $framed } Failing that, check those with dashes round them.
sudoku-failure = { $proof } { $blame }
sudoku-solved-only = This is the only solution.
sudoku-solved-one-of-several = This is one of several solutions. Another differs in the { $count } lit cells. Its values are in their corners.

## Texts that can be read in several ways

sudoku-ambiguous-hex = the alphabet is ambiguous: neither 0 nor G appears, so 0–F and 1–9 with A–G both fit.
sudoku-ambiguous-zero = the alphabet is ambiguous: 0 may be an empty cell, or the first value.
sudoku-ambiguous-letters = the alphabet is ambiguous: A may be the first value, or the one after 9.
sudoku-ambiguous-margins = the grid’s place is ambiguous: its empty rows or columns cannot be told from the margin.
sudoku-reading-from-one = Values start at 1
sudoku-reading-from-zero = Values start at 0
sudoku-reading-letters = Values start at A
sudoku-reading-corner = From line { $line }, column { $column }
sudoku-error-variant = this Solo puzzle is the { $variant ->
    [jigsaw] jigsaw
    [killer] killer
   *[diagonal] diagonal (X)
    } variant, which Ariane does not support.

## Teaching

sudoku-ask = Which value does the algorithm write in { $square } now?
sudoku-axis = Empty cells
sudoku-growth-no-solution = This grid has no solution, so there is no growth to plot: that takes a solution, and empties more and more of its cells.
sudoku-growth-full = This grid is full, so there is no growth to plot. Empty some of its cells in Set up.
sudoku-space = { $side }ⁿ
sudoku-help = Enter the printed values in Set up, and your own in Play, which has Hint and Check. Try grids A and B in Compare: going row by row wins on one, and column by column on the other. Only empty cells make nodes here, so a program that also makes a call for each given counts more.

## Set up

sudoku-height = The tree’s height is the number of empty cells: { $count }.
sudoku-empty-grid = Empty grid
sudoku-is-empty = Enter your grid
sudoku-section-enter = Enter the grid
sudoku-needs-advance = It is for when the cursor moves on after each digit.
sudoku-suspects = { $count ->
    [one] Check the framed given: changing it
   *[other] Check the { $count } framed givens: changing any one of them
    } fixes the grid.
sudoku-rule-rows = Empty cells are filled row by row. Values are tried in rising order.
sudoku-rule-columns = Empty cells are filled column by column, with rising values. In the arrays, T means present.
sudoku-rule-fewest = The cell with the fewest candidates is filled first; on a tie, the first in reading order. Values are tried in rising order.
sudoku-rule-propagate = Forced values are written first. Then comes the cell with the fewest candidates, which are tried in rising order.
sudoku-hint-fits = Look for the smallest value that is not in its row, its column or its box.
sudoku-at-size = with { $count } empty { $count ->
        [one] cell
       *[other] cells
    }
sudoku-briefing = Here n = { $size }, and p counts the choices made. A value is possible in a cell, and is one of its candidates, if it is not yet in its row, its column or its box.
sudoku-briefing-columns = Empty cells are filled column by column, each from the top down. Values are tried in rising order.
sudoku-briefing-forced = A value is forced if it is the only candidate of a cell, or if it has only one place left in a row, a column or a box. Forced values are written until there is none left.
sudoku-choice = { $square } ← { $value }
sudoku-level = choice { $number }

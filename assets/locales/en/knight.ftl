## The tab

knight = Knight
knight-about = Take a knight through every free square, once each.
knight-hint = Click a square, or drag the knight.
knight-algorithm-plain = Plain backtracking
knight-algorithm-greedy = Greedy
knight-algorithm-warnsdorff = Warnsdorff
knight-tool-start = Start square
knight-closed = Closed tour
knight-show-border = Show the border of −1
knight-cannot-block-start = The knight starts here. Move the start before blocking this square.
knight-start-blocked = The start, { $square }, is a blocked square.
knight-too-large = Course algorithms go up to { $max }×{ $max }. On a larger board, use the fast solver.

## Why there is no tour

knight-colours-start-dark = { $light } light { $light ->
    [one] square
   *[other] squares
    }, { $dark } dark: each jump changes colour, so a tour must start on a light one.
knight-colours-start-light = { $light } light { $light ->
    [one] square
   *[other] squares
    }, { $dark } dark: each jump changes colour, so a tour must start on a dark one.
knight-colours-closed = { $light } light { $light ->
    [one] square
   *[other] squares
    }, { $dark } dark: a knight changes colour at each jump, so a closed tour needs as many of each.
knight-colours-apart = { $light } light { $light ->
    [one] square
   *[other] squares
    }, { $dark } dark: a knight changes colour at each jump, so they can differ by one at most.
knight-schwenk = By Schwenk’s theorem, a { $rows }×{ $columns } board has no closed tour.
knight-four-rows = On a board of four rows, a tour can only start on one of the two outer rows.
knight-four-columns = On a board of four columns, a tour can only start on one of the two outer columns.
knight-unreachable = No series of jumps leads from the start to { $square }.
knight-no-cover = Some squares share too few neighbours for each to have a way in and a way out.

## Examples

knight-example-five = 5×5 from a corner: 304 tours
knight-example-five-none = 5×5 from (0, 1): no tour
knight-example-three-by-four = 3×4, the smallest board
knight-example-six-slow = 6×6 from (1, 1): half a billion nodes
knight-example-greedy-sticks = 8×8 from (4, 5): greedy gets stuck
knight-example-closed = A closed tour of the chessboard
knight-example-courtyard = Around a courtyard
knight-example-hundred = 100×100

## Steps

knight-step-free = { $square } is free: the knight jumps there, and writes { $number }.
knight-step-ranked = Of the squares left to try, { $square } had the fewest exits ({ $exits }): the knight jumps there, and writes { $number }.
knight-step-off-board = The jump (di, dj) = { $jump } is refused: it leaves the board.
knight-step-visited = { $square } is refused: the knight has been there, as square { $number } of its path.
knight-step-back = the knight frees { $square } and goes back to { $from }
knight-step-no-exit = A dead end: { $square } has no free exit, after { $count } { $count ->
    [one] square
   *[other] squares
    }.
knight-step-stuck = Stuck on { $square } after { $count } { $count ->
        [one] square
       *[other] squares
    }, with { $missed } left, in red. Greedy never goes back, so it gives up.
knight-step-not-closed = All { $count } squares are visited, but { $square } is not one jump from the start.

## Teaching

knight-space = With the mean number of jumps at each square
knight-help = Open the map in Compare. On 5×5, half of the starts have no tour. On 8×8, greedy gets stuck from one square only, and Warnsdorff, which goes back, finds a tour from there.
knight-show-path = Path
knight-show-numbers = Numbers

## Set up

knight-start = Start
knight-row = row
knight-column = column
knight-start-row = Row of the start
knight-start-column = Column of the start
knight-link = Make the board square
knight-unlink = Change rows and columns apart
knight-show-both = Both
knight-legend-first = first
knight-legend-last = last
knight-solved-open = A tour from { $from } to { $to }.
knight-solved-closed = A closed tour from { $from } to { $to }, one jump from the start.
knight-no-start = No start has a tour on this board.
knight-impossible-here = Impossible from this square
knight-other-starts = { $count ->
    [one] Only the green dot starts a tour.
   *[other] A tour starts from each of the { $count } green dots.
    }
knight-some-starts = A tour starts from each green dot, and maybe from further squares.
knight-replay-counter = Square { $made } of { $total }
knight-rule-plain = Jumps are tried in the order of this table, “dir”: di rows down, dj columns to the right.
knight-rule-exits = A yellow tag gives a square’s number of exits. The fewest wins; on a tie, the jump (di, dj) furthest right in this table.
knight-ask = From { $square }, where does the knight jump now?
knight-hint-plain = Go through the table “dir” from the left, up to a jump that lands on a free square.
knight-hint-exits = Look for the smallest number. If two squares have it, find their jumps in the table “dir”, and take the later.
knight-step-tie = Several squares had { $exits } { $exits ->
        [one] exit
       *[other] exits
    }. On a tie, the later jump in the table “dir” wins: it leads to { $square }.
knight-map-example = See the 5×5 board
knight-off-board = off
knight-at-size = on { $count }×{ $count }, from a corner
knight-briefing = The knight starts where it is drawn, and k counts the squares of its path. A jump (di, dj) goes di rows down and dj columns to the right. The table dir has them in this order: { $jumps }.
knight-briefing-plain = A jump is refused if it leaves the board, or lands on a square of the path.
knight-briefing-exits = A square is free if it is not on the path. Its exits are the free squares that are one jump from it; those of the first jump are written on the board.
knight-briefing-closed = The tour must be closed: it ends one jump from its start.
knight-briefing-choice = Write each choice as the square that is reached: (row, column).
knight-level = square { $number }

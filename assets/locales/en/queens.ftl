## The tab

queens = Queens
queens-about = Place n queens on an n×n board so that no two share a row, a column or a diagonal.
queens-hint = Click a square to fix a queen there, or to block it. Dots mark the squares under attack.
queens-algorithm-rows = Row by row
queens-algorithm-columns = Column by column
queens-algorithm-filter = Check at the end
queens-tool-queen = Fixed queens
queens-show-matrix = Show as a matrix of 0 and 1
queens-clash = The queens on { $first } and { $second } attack each other.
queens-on-blocked = The queen on { $square } stands on a blocked square.
queens-starved = No safe square is left in { $line }.
queens-too-large = Course algorithms, listing and counting go up to size { $max }. On a larger board, ask the fast solver for one solution.

## Examples

queens-example-four = Four queens
queens-example-three = Three queens: no solution
queens-example-six = Six queens
queens-example-eight = Eight queens
queens-example-nauck = Eight queens, two of them fixed
queens-example-sixteen = Sixteen queens
queens-example-thousand = A thousand queens

## Steps

queens-call = place(i = { $line })
queens-diagonal = the same diagonal
queens-step-safe = { $square } is free: a queen goes there, and a new call begins.
queens-step-unchecked = A queen goes on { $square } with no check, and a new call begins.
queens-step-attacked = { $square } is refused: the queen on { $queen } attacks it along { $line }.
queens-step-back = the queen on { $square } is taken back

## Teaching

queens-space = n queens anywhere: n² (n² − 1) …
queens-help = Watch four queens to the end, then see in Compare what checking only at the end costs. A fixed queen is the only candidate on its line, and still makes a node.
queens-rule-rows = One queen a row. Columns are tried from left to right.
queens-rule-columns = One queen a column. Rows are tried from the top down. In the arrays, T means free.
queens-rule-filter = One queen a row, from left to right. Nothing is checked until all are placed.
queens-ask-column = Row { $row }: in which column does the algorithm put a queen now?
queens-ask-row = Column { $column }: in which row does the algorithm put a queen now?
queens-hint-safe = Look for the first square that no queen attacks.
queens-hint-filter = Take the squares in order, even those under attack.
queens-briefing-rows = One queen goes on each row i, and columns j are tried from left to right. A square is free if no queen above attacks it. t lists the column of each queen.
queens-briefing-columns = One queen goes in each column j, and rows i are tried from the top down. L, D1 and D2 tell which rows and diagonals are free, and start all true. sol lists the row of each queen.
queens-briefing-filter = One queen goes on each row i, and columns j are tried from left to right. Nothing is checked until all are placed. t lists the column of each queen.
queens-briefing-fixed = A queen that is drawn is fixed: her square is the only choice on her line. She counts for nothing until the search reaches her, and is then tested like any other.
queens-briefing-size = Here n = { $size }.
queens-level-row = row { $row }
queens-level-column = column { $column }

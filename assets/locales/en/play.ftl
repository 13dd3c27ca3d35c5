## Can this still be finished?

prospect-ask = Can this still be finished?
prospect-yes = Yes, it can be finished
prospect-go-on = The solver has found a way on from here. Keep going.
prospect-no = No, it cannot be finished
prospect-hopeless = This board has no solution, whatever you play. Choose another in Set up.
prospect-closed = Take some moves back, and ask again.
prospect-spoilt = It could still have been finished { $count ->
    [one] before your last move
   *[other] { $count } moves ago
    }.
prospect-spoilt-at-most = It could still have been finished { $count ->
    [one] before your last move
   *[other] { $count } moves ago
    }, and perhaps later.
prospect-go-back = Backtrack to there
prospect-unknown = The solver cannot tell
prospect-too-long = It has found neither a way on nor a proof that there is none. Play a few more moves, and ask again.

## The Play view

play-not-here = There is nothing to play by hand in this problem.
play-nothing-yet = Nothing has been played yet.
play-mend-first = Mend the board in Set up
played-position = A position of your game

## Sudoku

play-your-turn = Your turn
play-well-done = Well done
sudoku-section-fill = Fill the grid
sudoku-play-how = Choose a cell, then a digit.
sudoku-pen = Digit
sudoku-pencil = Pencil mark
sudoku-given-locked = That is a given, so it is locked. Givens are changed in Set up.
sudoku-play-left = { $count } { $count ->
    [one] cell
   *[other] cells
    } left to fill.
sudoku-play-done = The grid is full, and every value is right.
sudoku-play-conflict = A value is repeated
sudoku-check = Check
sudoku-check-sound = No mistake so far
sudoku-check-not-marks = Pencil marks are not checked.
sudoku-check-mistakes = { $count } { $count ->
    [one] mistake
   *[other] mistakes
    }
sudoku-check-framed = { $count ->
    [one] The framed value leads
   *[other] The framed values lead
    } to no solution.
sudoku-check-unsolvable = This grid has no solution. Check it in Set up.
sudoku-hint-reveal = Show this value
sudoku-hint-answer = The value in { $square } is { $value }.
sudoku-hint-hidden = Only one place
sudoku-hint-naked = Only one candidate
sudoku-hint-locked = Locked candidates
sudoku-hint-pair = A pair
sudoku-hint-trial = No simple deduction
sudoku-clue-hidden = In { $unit }, in green, the { $value } has one place left: every other cell is filled, or sees a highlighted { $value }.
sudoku-clue-naked = Only one value fits in { $square }, the yellow cell: its row, its column and its box hold all the others.
sudoku-clue-then-hidden = That leaves the { $value } only one place in { $unit }, in green.
sudoku-clue-then-naked = That leaves only one candidate in { $square }, the yellow cell.
sudoku-hint-next = What follows?
sudoku-hint-step = { $step }/{ $steps } · { $name }
sudoku-finished = Every { $value } is placed.
sudoku-mark-candidates = Candidates
sudoku-rub-out-marks = Erase marks
sudoku-no-marks = There is no pencil mark.
new-puzzle = New grid
sudoku-mark-on-value = This cell has a digit. Erase it before you pencil there.
game-kept = Undo brings your earlier game back. It is also in File › Recently replaced.
game-why-longer = { $chose } Every move lost. To { $action } held out longer.
sudoku-clue-locked = In { $first }, the { $value } can only go in the framed cells. So it is struck out elsewhere in { $unit }.
sudoku-clue-pair = The two framed cells share { $first } and { $second }. So both are struck out elsewhere in { $unit }.
sudoku-clue-trial = The yellow cell has only { $count } candidates. Try one, and go back if it leads nowhere.

## Queens

section-how-to-play = How to play
queens-play-how = Click a square to place a queen, and again to take her off. She can be dragged too. Dots mark the squares under attack.
queens-play-count = { $placed } of { $size } { $size ->
    [one] queen
   *[other] queens
    }
queens-play-done = All the queens are placed, and none attacks another.
queens-play-locked = That square is fixed or blocked. It is changed in Set up.

## Knight

knight-play-how = Click a yellow square, or drag the knight there. Each says how many jumps it would leave. By keys: the arrows and Space.
knight-play-count = { $visited } of { $total } { $total ->
    [one] square
   *[other] squares
    }
knight-play-closed = End one jump from the start.
knight-play-done = The knight has been on every square, once each.
knight-play-stuck = { $square } has no exit left, after { $count }. Take some moves back.
knight-play-visited = The knight has already been on { $square }. Take back undoes a jump.
knight-play-blocked = { $square } is blocked.
knight-play-no-jump = { $square } is not a knight’s jump away. Choose a yellow square.

## Hanoi

hanoi-play-how = Drag a disc to another peg, or click its peg and then another. The keys ← ↓ → stand for the three pegs.
hanoi-play-count = { $made } { $made ->
    [one] move
   *[other] moves
    }
hanoi-play-fewest = It can be done in { $total } { $total ->
        [one] move
       *[other] moves
    }.
hanoi-play-hint = Move the top disc from peg { $from } to peg { $to }. From here, the shortest way takes { $left } { $left ->
    [one] move
   *[other] moves
    }.
hanoi-play-done = The tower has arrived.

## Games

game-section-opponent = Play against
game-against-computer = The computer
game-against-person = Another person
game-no-computer = The computer is not playing.
game-level-easy = Beginner
game-level-medium = Average
game-level-strong = Strong
game-from-set-up = Position set up
game-your-turn = Your turn, as { $player }
game-ask-why = “Why this move?” goes back through the game, to see where it was decided.
game-why-chose = Move { $number }: { $player } chose to { $action }.
game-why-best = { $chose } No move was better.
game-why-best-seen = { $chose } Looking only { $count } { $count ->
        [one] move
       *[other] moves
    } ahead, the computer saw nothing better.
game-why-better = { $chose } It was better to { $action }.
game-why-line = Expected line: { $line }
game-why-watch = Watch this search
game-why-close = Back to the game
game-why-earlier = Earlier move
game-why-later = Later move
play-not-allowed = That move is not allowed
play-left-behind = Your moves in Play were for the board before this change. They come back with it if you undo.
queens-play-clash = Queens under attack
knight-play-dead-end = A dead end
knight-play-hide-exits = Hide the numbers of exits
prospect-ruled-out = The solver has ruled out every way on. { $advice }
sudoku-hint-mend-first = Mend that, and there will be a hint.
sudoku-check-erase = Erase { $count ->
    [one] it
   *[other] them
    }
game-why-preferred = { $chose } The computer would rather { $action }.
game-where-lost = Where did I lose?
game-turning-point = After this, it was lost
tictactoe-taken = That cell is taken.
connect4-full = That column is full.
game-watch-is-shallower = The course’s algorithm looks only { $depth } moves ahead here, less far than the computer did. Its values and its best move may differ.
tictactoe-how = Click a cell, or type its number.
connect4-how = Click a column, or type its number.
nim-how = A click takes a match and all those to its right.
tree-how = Click one of the nodes just below the blue one.
game-why-legend = Each tag says what that move was worth to the player. Blue frame: the move played. Solid tag: none is better. Numbered rings: the expected line. “Seems”: the computer did not search to the end of the game.
game-section-start = Start from
game-begun-anew = A new game has begun. Take back returns to the last one.
sudoku-play-keys = Space switches between digits and marks. H asks for a hint.
game-section-legend = How to read it

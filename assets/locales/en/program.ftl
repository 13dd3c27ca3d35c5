program-too-wide = Only the first { $count } calls are drawn.
standing-ok = Right
standing-unfinished = Unfinished
standing-fault = Fault
standing-unknown = Cannot tell
reading-board = { $problem }, { $rows }×{ $columns }
reading-permutations = Permutations of { $size }
reading-arrangements = Arrangements, { $length } of { $size }
reading-tuples = Tuples of length { $length }
reading-hanoi = Hanoi, { $discs } { $discs ->
        [one] disc
       *[other] discs
    }
breach-given = another value in { $square }, which was given
breach-repeated-digit = { $value } twice in { $unit }: { $first } and { $second }
breach-queen-off-board = a queen off the board
breach-queens-row = two queens on one row: { $first } and { $second }
breach-queens-column = two queens on one column: { $first } and { $second }
breach-queens-diagonal = two queens on one diagonal: { $first } and { $second }
breach-knight-off-board = the knight on { $square }, which is not a square of the board
breach-knight-again = the knight on { $square } for the second time
breach-knight-jump = a jump from { $from } to { $to }, which is not a knight’s
breach-stray-value = a value that has no place there
breach-repeated-value = { $value } once too often
breach-same-peg = moves a disc from peg { $peg } to that same peg
breach-empty-peg = takes a disc from peg { $peg }, which is empty
breach-larger-disc = puts disc { $disc } on the smaller disc { $below }, on peg { $peg }
short-of-cells = { $count } { $count ->
        [one] cell is still empty
       *[other] cells are still empty
    }
short-of-queens = { $count } { $count ->
        [one] queen is missing
       *[other] queens are missing
    }
short-of-squares = { $count } { $count ->
        [one] square has not been visited
       *[other] squares have not been visited
    }
short-of-items = { $count } { $count ->
        [one] item is missing
       *[other] items are missing
    }
choice-digit = { $value } in { $square }
choice-queen = a queen on { $square }
choice-jump = the jump to { $square }
choice-value = { $value } in cell { $cell }
ok-all = It finds { $count ->
        [one] the only solution
        [2] both solutions
       *[other] all { $count } solutions
    }.
ok-none = This board has no solution, and the program reports none.
ok-tower = It moves the tower from peg { $from } to peg { $to }, in { $count } legal { $count ->
        [one] move
       *[other] moves
    }.
ok-each = The program calls { $function } { $count } times, and each answer is right.
fault-not-undone = Call { $call } gives up without putting “{ $variable }” back as it found it.
fault-illegal-choice = Call { $call } starts with { $breach }.
fault-illegal-move = Call { $call } { $breach }.
fault-missed-choice = Call { $call } gives up without trying { $choice }, which the rules allow.
fault-illegal-solution = Call { $call } reports a solution with { $breach }.
fault-incomplete-solution = Call { $call } reports a solution, but { $shortfall }.
fault-spoilt = Call { $call } keeps the list or array that the search is working on, and not a copy of it.
fault-tower-unmoved = Call { $call } ends, but the tower has not all moved to another peg.
fault-dropped = Call { $call } does not pass on the success of call { $child }.
fault-unreported = Call { $call } has a whole solution, and does not report it.
fault-repeats = Call { $call } is the same as call { $earlier }, which is still under way.
fault-too-deep = The calls go deeper than { $language } allows ({ $exception }).
fault-crash = Call { $call } crashes at line { $line }.
harm-none-found = So the program gives no solution, though there is at least one.
harm-some-lost = So the program finds only { $count } { $count ->
        [one] solution
       *[other] different solutions
    }, though there are more.
harm-false = The program goes on from there, and call { $call } reports a solution that breaks the rules.
harm-false-answer = So the program gives a wrong answer.
harm-spoilt = The search goes on changing it, so the solutions that were kept are lost.
harm-move = { $number ->
        [one] It is the first move.
       *[other] It is move { $number }. Those before it are legal.
    }
harm-few-moves = It makes { $count } { $count ->
        [one] move
       *[other] moves
    }, which is too few for { $discs } discs.
harm-endless = So the recursion comes no nearer to a base case, and never ends.
harm-no-base-case = The function { $function } has no base case: it needs an “if” that returns without calling { $function } again.
remark-mirrored = At line { $line }, OCaml makes the call on the right first, so the tree of calls is the mirror of the code.
remark-cache = Calls that the cache answers are left out.
remark-after-file = The whole file ran before your call, and may have changed the global variables that it starts from.
harm-too-deep = Either no base case stops them, or this input needs more than { $language }’s limit.
harm-crash = The program then crashes at line { $line }: { $error }.
unknown-no-board = The program ran to its end.
unknown-no-board-why = Check its answer yourself: Ariane does not know what it should be. If it solves queens, a Sudoku or the like, say so under “Read as”.
unknown-too-many-roots = The program starts too many searches to judge them all. The first { $count } are right.
unknown-some-why = It may have a rule of its own, so Ariane cannot tell whether that is meant.
unknown-which = The program is right for “{ $right }”, but its names suggest “{ $named }”.
unknown-which-why = Say which problem it is meant to solve.
ok-one = It finds a solution, which is right.
ok-count = It gives the right number of solutions: { $count }.
ok-exists = It finds a solution, and says that there is one.
ok-every-function = Each of its searches gives the right answer: { $functions }.
fault-too-few = The function { $function } gives only { $count } { $count ->
        [one] solution
       *[other] solutions
    }, and there are more.
fault-none-given = The function { $function } gives no solution, though there are some.
source-line = Line { $line }
source-variable = The variable “{ $name }”
source-result = The value that is returned
objection-illegal = { $source } gives a solution with { $breach }.
objection-short = { $source } gives an incomplete solution: { $shortfall }.
objection-other-start = { $source } gives a solution that does not begin as the search does.
objection-repeated = { $source } gives a solution twice: number { $number } repeats an earlier one.
objection-some = { $source } gives { $count } right { $count ->
        [one] solution
       *[other] solutions
    }, but there are more.
objection-count = { $source } gives { $number }, but the number of solutions is { $count }.
objection-too-few = { $source } gives { $number }, but there are more solutions than that.
objection-yes = { $source } says that there is a solution, but there is none.
objection-no = { $source } gives no solution, though there is at least one.
objection-untouched = { $source } shows no solution, though there is at least one.
objection-unread = { $source } gives something that Ariane cannot read as a solution or a count.
objection-unshown = Ariane does not see the solution in what is printed.
objection-silent = There is a solution, but Ariane does not find it in what is printed, returned or kept.
lead-dropped = Call { $child } returns { $value }, but call { $call }, which has made it, returns nothing.
lead-dropped-why = A “return” may be missing before the call of line { $line }.
remark-breach = { $breach } Unless you meant to test that later, one of your tests is incomplete.
lead-refuses = Call { $call } refuses { $choice }, which the usual rules allow.
unknown-search-is-right = The search itself finds every solution.
unknown-unstated = Its answer is right for “{ $problem }”, but Ariane does not find that size among its inputs.
unknown-unnamed = The program is right for “{ $right }”, but nothing says that this is its problem.
unknown-moves = Ariane could not check the moves: it does not read them as one whole tower, moved in the usual way.
unknown-other-function = Checked, and right: { $judged }. Not checked: { $others }.
unknown-other-function-why = Ariane sees none of the problems that it can judge there, so check that answer yourself.
unknown-dropped = The search finds the right answer, but the function around it neither returns nor prints it.
ok-unprinted = It returns or keeps that answer, and does not print it.
ok-own-items = It takes its items from its own code: { $items }. Check that those are the ones you asked for.
ok-copies = It tells equal items apart, so each solution comes { $count } times.
unknown-in-search = One of its searches is “{ $problem }”. { $objection }
unknown-unread = It seems to be about “{ $problem }”, but Ariane can read neither its board nor its answer.
unknown-beside-moves = The moves are right, but the program also gives something that does not match them.
fault-other-peg = The tower ends on peg { $peg }, and not on the one that “{ $parameter }” names.
unknown-unseen-why = That code makes no recursive call, or never runs.
unknown-other-answer = Its calls go through “{ $problem }”, but Ariane does not read their list as its answer.
unknown-other-answer-why = Check its answer yourself, or say which problem it is meant to solve.
objection-some-of = { $source } gives { $count } of the { $total } solutions.
remark-also-right = Right in the same file: { $functions }.
remark-course = It makes the very same calls as the course’s algorithm “{ $algorithm }”.
remark-repeats = Of its { $calls } calls, { $count } { $count ->
        [one] repeats
       *[other] repeat
    } an earlier one.
remark-saved = Of its { $calls } calls, { $count } { $count ->
        [one] finds its
       *[other] find their
    } answer in the table.
run-start = The program starts.
run-end = The program makes no more calls.
run-call = Call { $call } is { $heading }.
run-call-at = Call { $call } is made at line { $line }: { $heading }.
run-call-with = Call { $call } is made at line { $line }, with { $variables }.
run-repeats = Call { $call }, { $heading }, repeats call { $earlier }.
run-saved = Call { $call }, { $heading }, finds the answer that call { $earlier } has stored.
quiz-ask-first = { $call } begins. Next call, or result?
quiz-ask-next = { $call } goes on. Next call, or result?
quiz-calls = calls { $call }
quiz-returns = returns { $value }
quiz-other-call = It does make a call, but not that one.
quiz-no-more-calls = It has no call left to make.
quiz-other-result = It does end, but with another result.
quiz-not-over = It has a call to make before it can end.
quiz-has-called = { $call } has called { $next }.
quiz-has-returned = { $call } has returned { $value }.
quiz-hint-line = It gets to line { $line }: { $code }
quiz-hint-follow = Follow its code, with its own arguments.
run-solution = Call { $call } has a whole solution on the board.
run-prints = Call { $call } prints “{ $text }”.
run-yields = Call { $call } yields { $value }.
run-moves = Call { $call } moves a disc from peg { $from } to peg { $to }.
run-returns = Call { $call } returns { $value }.
run-ends = Call { $call } ends, and returns { $nothing }.
run-raises = Call { $call } is ended by an exception: { $exception }.
run-exits = Call { $call } ends, because the program exits.
run-abandoned = Call { $call } is asked for no more values.
run-cut-short = The recording stops before call { $call } ends.
legend-repeated = repeated
legend-saved = found in the memo
legend-illegal = breaks the rules
sample-factorial = Factorial
sample-fibonacci = Fibonacci
sample-fibonacci-memo = Fibonacci with a memo
sample-merge-sort = Merge sort
sample-subset-sum = Subset sum
sample-change = Making change
sample-maze = A maze
sample-knapsack = Knapsack
sample-binary-search = Binary search
sample-fast-power = Fast power
sample-there-and-back = There and back
sample-tree-height = Height of a tree
sample-tree-walk = In-order walk
sample-tree-search = Binary search tree
sample-koch = Koch’s curve
sample-twig = A fractal twig
sample-queens = Four queens
sample-permutations = The permutations of three
sample-bug-queens = Find the bug: queens
sample-bug-sudoku = Find the bug: Sudoku
sample-bug-permutations = Find the bug: permutations
sample-height-ocaml = OCaml: the height of a tree
sample-queens-ocaml = OCaml: four queens
sample-bug-queens-ocaml = OCaml: find the bug
built-up-nothing = Call { $call } has given nothing back.
built-up-all = Call { $call } gives back { $count }.
built-up-last = The last { $shown } of call { $call }’s { $count }.
reading-product = Tuples, { $sizes }
breach-disc-elsewhere = takes disc { $disc } from peg { $peg }, but that disc is on peg { $other }
breach-disc-covered = takes disc { $disc } from peg { $peg }, but it lies under disc { $above }
harm-move-from = { $number ->
        [one] It is the first move.
       *[other] It is move { $number }. Those before it are legal.
    } This call gets its pegs from line { $line }.
limit-loop = Call { $call } makes the same call again and again, at line { $line }: its loop may have no end.
unknown-answer-why = Step through it, and check the answer yourself.
unknown-some-roots = The program calls { $function } { $count } times, and Ariane can judge only { $read } of those calls.
harm-too-deep-calls = In order: { $calls }. { $cause }
legend-crashed = crash

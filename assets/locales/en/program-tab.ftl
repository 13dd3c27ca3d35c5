program = My program
view-write = Write
purpose-typing = Ctrl+Enter runs the program. Escape leaves the editor, and F2 comes back to it.
purpose-outcome = A verdict holds for this one input. Go to Watch (F3) to step through the run.
program-stem = program
program-take-grid = Take its Sudoku grid
program-edit-line = Edit line { $line }
editor-name = Code of the program
editor-hint = Type or paste a program here.
editor-comment = Comment out, or back in
editor-find = Find
editor-find-next = Next match
editor-find-previous = Previous match
editor-find-close = Close the search
editor-find-count = { $count ->
        [0] not found
       *[other] { $number } of { $count }
    }
notebook-copy = The editor holds a copy of the code of { $file }. Save writes it to a .py file, and the notebook stays as it is.
notebook-not-written = Ariane never writes a notebook, since its texts and results would be lost. Choose a name that ends in .py.
source-unwritable = line { $line } has the sign “{ $sign }”, which the encoding “{ $encoding }” lacks. Remove that sign, or the line “coding” at the top of the program.
lost-program = The program that was in the editor could not be read back.
program-still-edited = { $file } is shown with the changes that you have not saved. Undo goes back to the file.
program-replaced = The program that you had not saved is in File › Recently replaced.
replaced-program = Program of { $count } { $count ->
        [one] line
       *[other] lines
    }
run-code-wrong = Code: error at line { $line }
run-code-call = Code: the bad call is made at line { $line }
run-code-helper = Code: the function of line { $line } has decided, with its own helpers
run-code-tests = Code: look first at the tests of line { $line }
run-code-place = Code: the problem shows at line { $line }
code-edit = Edit this program
program-welcome = Write and watch your own program
program-about = Type a recursive function in Python or OCaml, or open a file or a notebook, then press Ctrl+Enter. Ariane draws the tree of its calls, with its stack and what it prints. For Sudoku, queens, the knight, Hanoi, permutations and tuples, it also draws the board, and looks for the first call that goes wrong. For any other exercise, a lab checks each function against a teacher’s solution: see the Labs menu.
program-hint = If the program never calls its function, type a call in the field “Call”. If Ariane takes it for the wrong problem, change “Read as”. In the editor, Tab and Shift+Tab indent lines, Ctrl+/ comments them out, and Ctrl+F finds a text. Your file only changes when you save.
program-help = A program runs in the Python or the OCaml of this PC, with all your rights, and only when you press Run. It is stopped after 200,000 calls, 20 seconds of computing, 4 MB of output or 1 GB of memory. A verdict holds for that one input, and is not a grade.
purpose-program = A verdict holds for this one input. Step with the arrows, and click a call of the tree to go to it.
purpose-after-run = Run in { $releases }. { $purpose }
purpose-folder = Check the programs of a whole class at once. A verdict holds for one input, and is not a grade.
view-folder = Class
program-open = Open a program
program-examples = Examples, which need nothing installed
program-run = Run
program-run-new = Run the new version
program-ready = Nothing has been run yet. Press Run (Ctrl+Enter) when you are ready.
program-no-sandbox = There is no sandbox: a program that you run can do all that you can on this PC, such as delete files.
program-running = { $file } is running.
program-running-why = If you stop it, the calls so far can still be watched.
program-not-run = Nothing could be run.
program-changed = This run is out of date.
program-changed-why = The program or its call has changed since.
program-hidden = What does this program get wrong?
program-hidden-why = Step through it in Watch, and look for the first bad call. Then mend it in Write, and run it again.
program-show-verdict = Show the verdict
program-make-call = Make this call
program-go-to = Watch call { $call }
program-verdict = Verdict
program-task-running = Running { $file }
program-task-judging = Reading the calls
program-inputs = Answers
program-inputs-help = What the program reads from the keyboard. The answers stay in sight until you empty them.
program-call = Call
program-call-hint = such as { $call }
program-answers = Keyboard answers
program-answers-hint = such as 8; yes
program-read-as = Read as
program-inferred = Automatic
program-no-board = No board
program-function = function
program-board = board
picture = Picture
picture-lost = Nothing to draw at this step.
picture-table = Table: { $variable }
picture-grid = Grid: { $variable }
picture-tree = Tree: { $variable }
picture-list = List: { $variable }
picture-any-list = List
picture-linked-list = Linked list: { $variable }
picture-turtle = Turtle’s drawing
picture-way-back = The way back
picture-table-caption = Filled as the calls return. Blue cells are waiting.
picture-grid-caption = The ring is this call, and blue the open calls. Other tints are calls that have ended.
picture-tree-caption = The open calls are a path, and their results come up it.
picture-list-caption = One row for each open call, from the first.
picture-turtle-caption = Blue strokes are this call’s. Click a stroke to go to its call.
picture-way-back-caption = Where each open call is waiting. The box is for the result of the call above.
picture-undrawn = Not drawn: { $orders }.
picture-first-strokes = Only the first { $count } strokes are drawn.
picture-first-levels = Only { $levels } levels of its { $count } nodes are drawn.
picture-some-items = Of its { $count } items, “…” stands for those left out.
picture-too-large = { $variable } is too large, or too tangled, to be drawn.
picture-more-calls = { $count } more open calls
picture-known = Already in the table: no other call is needed.
purpose-practise-program = Say which call comes next, or what this one returns.
purpose-compare-programs = Set this run beside an earlier one, or beside an example.
program-not-in-lab = Close the lab first.
program-needs-run = Run a program that makes recursive calls first.
compare-trees = Trees
compare-with = beside
compare-no-rival = Choose…
compare-run = { $name }: { $count } { $count ->
        [one] call
       *[other] calls
    }
compare-choose-rival = Choose an example above, or run another program: it will be set beside this one.
growth-calls = Calls (logarithmic scale)
growth-count = Run and count
growth-call-of = The call to make in { $name }
growth-about = Write n for the number that grows, as in fib(n) or sort(list(range(n))). Each call is run for n from 1 to { $largest }, and always starts from an empty memo.
growth-remark = { $name }: { $reason }
growth-needs-n = the call must have an n, as in fib(n) or sort(list(range(n))).
growth-no-function = no function { $function } is defined at its top level.
growth-other-function = this call does not lead to { $function }.
growth-too-many = it makes over { $count } calls for n = { $n }, so the count stops there.
growth-raised = for n = { $n }, it stops on an error: { $error }
growth-unfinished = for n = { $n }, the call does not recur, or does not finish.
program-needs-file = Type or open a program first.
program-not-here = This tab does not have that.
program-write-in = Write in { $language }
interpreter-find = The newest on this PC
interpreter-choose = Choose your { $language }…
interpreter-chosen = Programs will now run in { $path }.
path-to-folder = Type the path of the folder:
run-calls-so-far = { $count } { $count ->
    [one] call
   *[other] calls
    }
run-calls = { $count } of { $total } { $total ->
        [one] call
       *[other] calls
    }
run-code = Code
run-output = Output
run-copy-output = Copy all the output
run-inspector = Calls
run-variables = Variables
run-helpers = Helpers
inside-heading = Call { $number }, { $call }, calls:
inside-first-only = Call { $number }, { $call }, calls more helpers than were recorded. The first are:
inside-nothing = Call { $number } calls no other function of the program.
inside-unrecorded = Helpers are only recorded at the start of a run, and call { $number } comes later.
inside-own-call = call { $number }: { $call }
inside-run-again = Run again to see them
inside-too-many = This call has too many helpers to record them all.
inside-not-repeated = The program has not made the same calls this time, so the helpers of that call cannot be shown. If it draws at random, give it a seed, such as random.seed(1).
run-globals = Outside the function
class-open = Choose a folder
class-run = Run them all
class-copy = Copy the table
class-task = Checking the programs
class-welcome = Choose a folder, or a zip, that holds your students’ .py files, .ml files or notebooks.
class-welcome-why = Each gets a row with its verdict. Nothing is run until you say so.
class-warning = “Run them all” runs the code of { $count ->
        [one] this program
       *[other] these { $count } programs
    } on this PC.
class-warning-why = There is no sandbox: each can do all that you can, such as delete files. Only run code that you trust.
class-progress = { $done } of { $count } checked.
class-tally = Right: { $right }. With a fault: { $faults }. Unfinished: { $unfinished }. Cannot tell: { $unknown }.
class-done-why = Click a row, or use the arrows and Enter, to watch a program from its first bad call. F6 comes back here.
class-latecomers = { $count } { $count ->
        [one] file has
       *[other] files have
    } come since this folder was opened. Open it again to see and run all that it holds.
class-reopen = Open it again
class-edited = { $count } { $count ->
        [one] file has changed since its check, and is
       *[other] files have changed since their check, and are
    } not counted. Run them all again.
class-stopped = The check was stopped: { $count } { $count ->
        [one] program was
       *[other] programs were
    } not run.
class-outdated = These verdicts are out of date: “Read as” or the inputs have changed.
class-outdated-why = Run them all again, or put back what was there.
class-needs-folder = Choose a folder first.
class-needs-check = Run the programs first.
class-file = File
class-problem = Problem
class-calls = Calls
class-bad-call = First bad call
class-line = Seen at line
class-finding = What Ariane sees
class-not-run = not run
class-row-edited = out of date
class-row-edited-why = This file, or one that it uses, has changed or gone since its check.
purpose-program-idle = A program only runs when you press Run (Ctrl+Enter).
run-crashed = In { $function }, at the crash
run-own = In the recursive call

program = My program
program-welcome = Watch your own Python program
program-about = Open a .py file or a notebook that has a recursive function, and run it. Ariane draws the tree of its calls, with its code, its stack and what it prints. For Sudoku, queens, the knight, Hanoi, permutations and tuples, it also draws the board, and looks for the first call that goes wrong.
program-hint = If the file never calls its function, or asks questions, give it a call or answers under “Inputs”. If Ariane takes it for the wrong problem, change “Read as”. Edit the file in your usual editor: Ariane sees it change, and offers to run it again.
program-help = A program runs in the Python of this PC, with all your rights, and only when you press Run. It is stopped after 200,000 calls, 20 seconds of computing, 4 MB of output or 1 GB of memory. A verdict holds for that one input, and is not a grade.
purpose-program = A verdict holds for this one input. Step with the arrows, and click a call of the tree to go to it.
purpose-after-run = Run in { $language } { $versions }. { $purpose }
purpose-folder = Check the programs of a whole class at once. A verdict holds for one input, and is not a grade.
view-folder = A folder of programs
program-open = Open a program
program-examples = Examples, which need no Python
program-run = Run
program-run-new = Run the new version
program-ready = Nothing has been run yet. Read the code, then press Run.
program-no-sandbox = There is no sandbox: a program that you run can do all that you can on this PC, such as delete files.
program-running = { $file } is running.
program-running-why = If you stop it, the calls so far can still be watched.
program-not-run = Nothing could be run.
program-changed = { $file } has changed.
program-changed-why = What you see here is the version before.
program-hidden = What does this program get wrong?
program-hidden-why = Step through it, and look for the first bad call. To mend it, save a copy (Ctrl+S) and edit that.
program-show-verdict = Show the verdict
program-make-call = Make this call
program-go-to = Go to call { $call }
program-verdict = Verdict
program-task-running = Running { $file }
program-task-judging = Reading the calls
program-inputs = Inputs
program-inputs-help = A call to make, and answers for input(). They stay in sight until you empty them.
program-call = Call to make
program-call-hint = such as { $call }
program-answers = Answers for input()
program-answers-hint = such as 8; yes
program-read-as = Read as
program-inferred = Automatic
program-no-board = No board
program-function = function
program-board = board
program-needs-file = Open a program first.
program-no-editor = Ariane does not edit programs: use your usual editor.
program-not-here = This tab does not have that.
interpreter-find = The newest on this PC
interpreter-choose = Choose a { $language }…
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
run-globals = Outside the function
class-open = Choose a folder
class-run = Run them all
class-copy = Copy the table
class-task = Checking the programs
class-welcome = Choose a folder that holds your students’ .py files or notebooks.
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
run-code-fault = Code: the error shows at line { $line }
program-elsewhere = { $cause } To run it, open it in My program.
run-crashed = In { $function }, at the crash
run-own = In the recursive call

python-none = Python 3.8 or later was not found on this PC. Install it, or show Ariane where it is. The examples and all the other tabs work without it.
python-not-there = { $path } does not run as Python.
python-too-old = { $path } is Python { $version }. Ariane needs 3.8 or later.
python-cannot-start = Cannot start { $path }: { $cause }
program-error-recording = The recording of this run cannot be read.
folder-empty = There is no .py file in { $folder }.
folder-too-many = { $folder } holds { $count } programs. At most { $most } can be checked at once.
fault-crash-outside = The program crashes at line { $line }, outside its recursive function.
harm-error = Python says: { $error }
limit-calls = It was stopped after { $count } { $count ->
        [one] call
       *[other] calls
    }.
limit-time = It was stopped at the time limit.
limit-output = It was stopped after printing { $megabytes } MB.
limit-memory = It was stopped because it took more than { $megabytes } MB of memory.
limit-size = It was stopped because its variables are too large to record.
limit-stopped = You have stopped it.
limit-so-far = No fault was seen up to there, and those calls can be watched.
limit-no-call = It had made no recursive call. Look for a loop with no end, or for a window that waits to be closed.
unknown-module = It needs a module that this Python lacks ({ $error }).
unknown-module-why = Install that module, or choose another Python.
unknown-bad-call = The call that you gave fails: { $error }
unknown-stops = It stops at line { $line } ({ $error }).
unknown-stops-input = What it was given may not be what it expects.
unknown-python-2 = This is Python 2, which Python 3 cannot run.
unknown-python-2-why = Write print(x) for print x, range for xrange, and input for raw_input.
unknown-syntax = Python cannot read line { $line }.
unknown-asks = The program asks: “{ $question }”
unknown-waits = It waits for an answer from the keyboard.
unknown-asks-why = Type its answers in “Answers for input()”, and run it again.
check-asks-why = Give each of its answers with --input.
unknown-died = Python stopped all at once, before the end of the program.
unknown-never-called = The file defines { $function }, but never calls it.
unknown-never-called-why = Give a call to make, with values in place of the names: { $call }
unknown-no-such-function = The file has no function named { $function }.
unknown-no-recursion = No function of this file calls itself.
harm-error-with = On that line, { $values }. Python says: { $error }

## A lab's file, and its solution

lab-error-not-lab = it is not a lab: it has no list of questions.
lab-error-version = a lab has version { $known }, and not { $version }.
lab-error-language = it is in “{ $name }”, which Ariane does not know. A lab can be in: { $known }.
lab-error-twice = two questions are about { $function }.
lab-error-other-cases = the cases are not those of the questions, in the same order.
lab-error-no-key = a lab must have either a solution or cases, and not both.
lab-error-no-such = There is no lab named { $name }. The built-in ones are: { $names }.
refusal = The solution cannot be used: { $cause }
lab-other-language = This program is in { $program }, and the lab is in { $lab }.
refusal-unreadable = its line { $line } cannot be read. { $why } ({ $error })
refusal-crashed = it crashes at line { $line }, with { $error }.
refusal-endless = it is still at line { $line } after 20 seconds. Give it smaller inputs.
refusal-killed = it fills the memory, or ends its interpreter. Give it smaller inputs.
refusal-no-function = it defines no function. Each function at the top level is a question.
refusal-no-call = it calls none of its functions on values that a case can hold. Add a few calls after line { $line }: they are the cases.
refusal-twice = it defines { $function } a second time, at line { $line }. Two exercises need a solution each.
refusal-directive = line { $line } says “ariane: { $words }”. The known words are: skip, any order, any order at every level, result and changes, only arguments, only prints, exact prints.
refusal-unsteady = it differs from run to run, at { $call } (line { $line }). If you draw inputs at random, give the generator a fixed seed first. A question’s own answer must not depend on chance.
refusal-rejected = the function of line { $line } refuses the solution’s own result for { $call }.
refusal-lacks = it does not define { $function }, which the lab asks for.
lab-unreached = No case runs line { $line } of the solution: { $code }
lab-left-out = A call at line { $line } is no case: one of its arguments is too large, is of an abstract type, or is a function that needs the rest of the file.
lab-no-case-for = { $function } cannot be checked: nothing calls it on plain data, or it has nothing to compare.
lab-cases = { $count } { $count ->
        [one] case
       *[other] cases
    }. { $compared ->
        [arguments] What it changes is compared.
        [changes] Its result and what it changes are compared.
        [prints] The digits that it prints are compared, or else the letters, but no other sign and no layout.
        [exact] All that it prints is compared.
        [both] What it changes and what it prints are compared.
        [judge] accept_{ $function } judges the answers.
       *[result] Its result is compared.
    }
unchecked-changes = { $function } also changes an argument or a global, and that is not compared. If it matters, choose “{ $comparison }”, or put the comment “{ $comment }” above it.
unchecked-signs = Only the digits that { $function } prints are compared, or the letters if there are none. If the rest matters, choose “{ $comparison }”, or put the comment “{ $comment }” above it.
lab-emptied-class = Students get the class { $name } with empty methods, which are only checked through the questions. If you give them those methods, paste them into the given code, under the questions.
lab-withheld-module = The module { $name } is not in the starter file, and its functions are only checked through the questions. If you give it to students, paste it into the given code, under the questions.
comparison-usual = Usual comparison
comparison-any-order = Result in any order
comparison-any-order-inside = Result in any order, at every level
comparison-changes = The result and the changes
comparison-arguments = Only the changes
comparison-prints = Only the prints, in any layout
comparison-exact-prints = Only the prints, exactly
lab-checker-failed = The check has failed, through no fault of the program: { $cause }
lab-checker-ended = The program keeps ending its interpreter, and so cannot be checked.
zip-damaged = it is not a zip that Ariane can read ({ $cause }).
zip-too-many = it holds { $count } entries, and the limit is { $most }.
zip-too-large = it holds more than { $megabytes } MB once unpacked.
zip-entry = { $name } cannot be unpacked: { $cause }

## Findings

question-ok = right
question-catch = passes, with a catch
question-remark = right, with a remark
question-fault = wrong
question-blocked = waits for another question
question-missing = not written yet
question-unknown = cannot be checked
summary-ok = right on { $count } { $count ->
        [one] case
       *[other] cases
    }
summary-fault = { $failing } of { $count } { $failing ->
        [one] cases fails
       *[other] cases fail
    }
summary-blocked = waits for { $others }
lab-tally = { $right } of { $count } right{ $catches ->
        [0] {""}
       *[other] , { $catches } of them with a catch
    }
lab-ok = { $function } is right on { $count ->
        [one] its only case
       *[other] all its { $count } cases
    }.
lab-ok-but = { $function } passes { $count ->
        [one] its only case
       *[other] its { $count } cases
    }, but it needs another look.
summary-note = passes { $count } { $count ->
        [one] case
       *[other] cases
    }, with a catch
summary-no-recursion = right on { $count } { $count ->
        [one] case
       *[other] cases
    }, with no recursion
summary-too-slow = too slow, or endless
note-wrong-table = It passes with the teacher’s value of { $name }, and fails with yours. Check yours, unless it is only data to try.
note-other-words = Its numbers are right, but its words do not come as the teacher’s do. See whether they say the same.
note-changes-arguments = It changes its arguments, unlike the teacher’s. See whether the statement allows that.
note-shared-rows = Its result, or a global that it uses, holds the very same array in several places. Changing one row would change the others too.
note-no-recursion = It is not recursive, unlike the teacher’s. See whether the statement allows that.
note-other-name = The file defines { $name }. Is its name misspelt?
note-redefined = It is defined more than once. The definition of line { $checked } passes, but the program would use that of line { $last }.
note-keeps-state = That call is right on its own, and wrong after other calls. The function keeps something from one call to the next, such as a global that is never reset, a memo whose key is incomplete or, in Python, a default such as r=[].
lab-missing = { $function } is not written yet.
lab-blocked = { $function } waits for { $others }.
lab-fails-with = { $function } fails with your version of { $others }.
lab-blocked-unready = It passes with the teacher’s version of { $others }.
lab-blocked-other-input = It passes with the teacher’s { $others }, though yours is right on its own cases. Either it counts on an order or a type that yours does not give, or yours is wrong on other inputs.
lab-blocked-perhaps = It fails, and uses { $others }: mend that first. Ariane cannot tell whether that will be enough.
lab-unknown = { $function } cannot be checked.
lab-unknown-syntax = { $language } refuses line { $line }. { $why }
lab-unknown-stopped = It stops for a reason that may lie with this computer: { $error }
lab-unknown-parameters = It cannot take the arguments of { $call }. Give it the parameters that the question names.
lab-unknown-type = Its type is not the one that is asked for: expected { $expected }, got { $got }.
lab-unknown-declaration = Its type reads { $expected }, as asked, but your types lack a constructor or a field that the cases use. Declare them as the starter file does.
lab-unknown-class = Its arguments are objects of the class { $name }, which the file does not define.
lab-unknown-global = Its cases depend on the global { $name }, which the file does not define.
lab-unknown-no-case = The lab has no case for it, or nothing to compare.
lab-unknown-needs-solution = Several answers are right, and yours is not the teacher’s. This copy of the lab has no solution with which to judge it: check it yourself.
lab-unknown-too-long = No case has failed, but it is too slow for all of them to be tried.
lab-unknown-other-exercise = The function of that name seems to belong to another exercise.
lab-wrong-answer = { $function } gives a wrong answer.
lab-wrong-print = { $function } does not print what it should.
lab-wrong-arguments = { $function } does not leave its arguments as it should.
lab-does-not-raise = { $function } should raise an exception.
lab-other-exception = { $function } does not raise the exception that is expected.
lab-crashes = { $function } crashes.
lab-crashes-at = { $function } crashes at line { $line }.
lab-too-deep = { $function } goes too deep: its calls may never end.
lab-too-deep-why = It may have no base case, which returns without calling it again, or this call may never reach it. If the input is very long, the calls that wait for one another may simply be too many.
lab-too-slow = { $function } does not end in time.
lab-too-slow-why = The same work may be done again and again, or a loop may never end.
lab-repeats = Of its first { $calls } calls, { $count } { $count ->
        [one] repeats
       *[other] repeat
    } an earlier one. Keep each result in a table that lasts from one call to the next, and look there first.
lab-returns-not-prints = { $function } returns its answer, but should print it.
lab-prints-not-returns = { $function } prints its answer, but should return it.
lab-returns-not-changes = { $function } returns its answer, but should change its arguments.
lab-returns-nothing = A function that ends without a “return” gives { $nothing }.
lab-fails-even-so = It fails even with a right version of { $others }.
failure-call = Call
failure-with = With
failure-expected = Expected
failure-for-example = One answer
failure-should-raise = Should raise
failure-should-leave = Should leave
failure-should-print = Should print
failure-got = Got
failure-printed = Printed
failure-returned = Returned
failure-nothing = (nothing)
failure-no-end = (no answer in time)
failure-labelled = { $label }: { $text }
failure-line = { $label }: { $text }.
difference-at = In position { $path }, there is { $got } instead of { $expected }.
difference-lacks-at = In position { $path }, { $item } is missing.
difference-extra-at = In position { $path }, { $item } is one too many.
difference-lacks = { $item } is missing. The result’s items may come in any order.
difference-extra = { $item } is one too many. The result’s items may come in any order.
difference-not-copy = It is no true copy: changing it would change the argument too.
difference-line = They differ from line { $line } of what is printed.
hint-first-wrong = The first wrong call is { $call }: it gives { $got } instead of { $expected }.
hint-first-wrong-number = The first wrong call is call { $call } of its tree.
hint-first-wrong-how = The first wrong call is { $call }. There, { $how }
hint-mend = One small change at line { $line }, or a line added after it, makes every case pass.

## A class

class-student = Student
class-not-checked = Not checked. { $cause }
class-module = It is a module of { $file }, and holds no answer.
topic-same-answer = { $count } students give the same wrong answer to { $call }: { $got }
topic-no-answer = { $count } students give no answer to { $call }.
topic-not-begun = { $count } students have not begun { $function }.
sheet-given-code = Given code
sheet-question = Question { $number }
class-open-zip = Open a zip
class-right = Right
class-right-of = { $right } of { $count }
class-choose-cell = Click a cell, or use the arrows, to see its detail.
class-open-cell = Open and watch
class-topics = To go over with the class
class-no-topic = No wrong answer is shared by several students so far.
purpose-class-in-lab = Each question is checked on the lab’s cases. This is not a grade.
output-cases-alone = Save a copy with the cases alone
output-questions = Save the sheet of questions
output-table = Save the table
output-feedback = Feedback sheets
output-over-lab = { $file } is the lab itself, with its solution. Choose another name.
suffix-students = students
suffix-questions = questions
suffix-table = table
suffix-feedback = feedback

## A student

lab-menu = Labs
lab-menu-open = Lab: { $title }
lab-built-in = Or do a lab, whose questions Ariane checks one by one
lab-open = Open a lab…
lab-new = Make a lab from a solution
lab-edit = Edit the lab
lab-start-again = Start again from the starter file
lab-close = Close the lab
lab-check = Check
lab-questions = Questions
lab-ready = Write a function, then press Check (Ctrl+Enter).
lab-ready-why = Ariane checks what your functions give, and not how they do it.
lab-runs-code = Check runs the lab’s code too, so only use a lab from someone you trust.
lab-without-solution = With no solution, Ariane cannot find the first wrong call, judge an answer where several are right, or tell whether a function only fails because of another.
lab-run-why = Run only shows what your code does. To know whether it is right, press Check.
lab-about = A lab is a list of functions to write. Click a question to read it, write its function, and press Check (Ctrl+Enter). For a wrong one, Ariane shows the smallest call that fails, with its tree, and gives hints one at a time.
lab-advice = To try a call of your own, type it under “Call” and press Run. Ariane keeps your work in each lab. To hand it in, save it as a file.
lab-checking = Checking…
lab-task-checking = Checking the questions
lab-task-hints = Looking for hints…
lab-edited = That was before your last changes. Check again.
lab-all-right = So are all the other questions. Well done!
lab-next = Next question
lab-watch-call = Watch this call
lab-hint = Hint { $number } of { $count }
lab-no-hint = Ariane has no hint for this one.
lab-nothing-to-watch = This question has no failing call to watch. To watch a call of your own, type it under “Call” and press Run.
lab-back = Back to the editor
run-code-mend = Code: look at line { $line }
purpose-in-lab = Ctrl+Enter checks your answers. Escape leaves the editor, and F2 comes back to it.
lost-lab = The lab that was open could not be read back.
lost-lab-memory = Your progress in labs could not be read back.

## A teacher

view-lab = Edit the lab
purpose-lab = You write no tests: the calls that your solution makes are the cases.
lab-welcome = Open your solution, or write it under Write.
lab-welcome-why = Ariane makes a lab of it, and you write no tests.
lab-how-to = A solution is an ordinary file in Python or OCaml: some functions, then a few calls to them. Each function becomes a question, with the comment above it, or its docstring in Python, as its statement. Its cases are the calls that the file makes to it, and up to 200 of those that other functions make. A student is only checked on those cases, so call each function on its edge cases too. Where several answers are right for f, or close enough, define accept_f, which takes the arguments and then a result, to say which are.
lab-open-solution = Open a solution
lab-offer = Make a lab from { $file }?
lab-must-run = Ariane must run the solution to find its cases.
lab-make = Find its questions
lab-update = Take { $file } as the solution
lab-needs-solution = Open the solution first.
lab-task-reviewing = Running the solution…
lab-not-made = The solution has given no cases.
lab-unchanged = The lab is as it was.
lab-updated = The lab has its new solution. Save it again, and any copy that you have made for students.
lab-updated-without = The lab has its new solution, which lacks { $questions }. Undo brings the old one back.
lab-show-cases = The cases
lab-not-reviewed = The cases have not been counted yet.
lab-review = Count the cases
lab-reviewed = { $questions } { $questions ->
        [one] question
       *[other] questions
    }, with { $cases } { $cases ->
        [one] case
       *[other] cases
    } in all.
lab-all-reached = They run every line of the questions’ solutions. Students are only checked on them, so the more the better.
lab-add-calls = Add calls to the solution, or a student may be wrong there unseen.
lab-cases-alone = This copy of the lab has its cases, and no solution.
lab-introduction = What holds for all the questions
lab-statement = Statement of { $function }
lab-given-code = What the starter file begins with
lab-save = Save the lab, with its solution
lab-save-why = Keep this file. If you hand it out, students get every hint. Ariane never shows them the solution, but they can read it in the file.
lab-saved-with-solution = Saved as { $file }. Whoever has this file can read its solution.
lab-cases-alone-why = For students who must not see the solution. They get the verdicts and, in Python, the line to mend, but not the first wrong call. Where several answers are right, any but yours cannot be checked.
lab-sheet-why = A PDF with the statements, to print.
lab = Lab

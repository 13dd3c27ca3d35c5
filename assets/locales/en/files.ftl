## Asking for a path

dialog-looking = Looking at the disk…
dialog-open = A file dialog is open. If you cannot see it, it may be behind this window.
dialog-type = Type the path instead
dialog-abandoned = That file dialog had been cancelled, so nothing was done with { $file }. Please try again from Ariane.
path = Path
path-no-dialog = This computer has no file dialog. { $request }
path-nothing-chosen = No file was chosen. If the dialog did not work, you can type the path here:
path-to-open = Type the path of the file to open:
path-to-save = Type the path of the file to write:
path-exists = This file exists. Press Replace, or type another name.
path-open = Open this file
path-open-folder = Open this folder
path-save = Save here
path-replace = Replace

## Work under way

task-restoring = Bringing your boards back…
task-opening = Opening { $file }…
task-pasting = Reading the pasted text…
task-copying = Copying…
task-saving = Saving { $file }…
task-exporting = Exporting { $file }…
task-before-quitting = { $task } Ariane will close once this is done.
task-progress = Progress
save-cancelled = Saving was cancelled.

## What is kept from one start to the next

two-sentences = { $first } { $second }
lost-in-part = { $first } { $others ->
    [0] The rest of that file is back.
    [one] Nor could one other part of that file. The rest is back.
   *[other] Nor could { $others } other parts of that file. The rest is back.
    } The original is kept as { $file }.
lost-other-files = { $count ->
    [one] One more damaged file is
   *[other] { $count } more damaged files are
    } kept in Ariane’s folder.
lost-settings = Your settings could not be read.
lost-lessons = Your lessons could not be read.
lost-end-of-lessons = The end of the file that keeps your lessons is missing.
lost-board = Your last board ({ $problem }) could not be read.
lost-replaced-board = One of the replaced versions could not be read.
lost-all-moves = The moves that you had played ({ $problem }) could not be read.
lost-setting = The setting “{ $name }” could not be read.
lost-moves = The moves played on one board ({ $problem }) could not be read.
lost-lesson = One of your lessons could not be read.
lost-in-lesson = A part of the lesson “{ $title }” could not be read: { $cause }
lessons-recovered = { $count ->
    [0] That file holds no lesson that you do not have already.
    [one] A lesson has been recovered: see the Lessons page.
   *[other] { $count } lessons have been recovered: see the Lessons page.
    }
other-window = From another window
other-window-boards = { $count ->
    [one] An unsaved version that was left in another window is
   *[other] { $count } unsaved versions that were left in another window are
    } in File › From another window.
quit-title = Quit, and lose what is not saved?
quit-stay = Do not quit
quit-anyway = Quit anyway

## Several files at once

several-files-replaced = A tab shows one file at a time, and keeps the last. { $count ->
    [one] This file is not on screen:
   *[other] These { $count } files are not on screen:
    } { $files }
several-files-failed = { $count } files could not be opened. This is the first. { $cause }
several-files-both = { $cause } { $replaced }

## A file that has changed on the disk

changed-followed = { $file } was changed outside this window. { $kind ->
    [lab] The lab now shows the new version.
    [program] The editor now shows the new version; Undo brings back the old one.
    [lesson] The lesson now shows the new version.
   *[board] The board now shows the new version; Undo brings back the old one.
    }
changed-and-edited = { $file } was changed outside this window, and you have unsaved edits here. Which do you want to use?
changed-perhaps = { $file } differs from this { $kind ->
    [lab] lab
    [program] program
    [lesson] lesson
   *[board] board
    }, and may have been changed outside this window. Which do you want to use?
changed-unreadable = { $file } was changed outside this window, and can no longer be opened here: { $cause }
changed-correct-it = You can correct the file in your text editor: Ariane will notice. If you overwrite it, a copy is kept beside it.
changed-nothing-is-lost = Whichever you choose, the other version is kept.
changed-since-replaced = You have brought this version back, but { $file } now holds another. Which do you want to use?
changed-gone = { $file } has been moved, renamed or deleted, or its drive is unplugged. The { $kind ->
    [lab] lab
    [program] program
   *[board] board
    } is still here: save it to have a file again.
changed-to-another-problem = { $file } now holds a board of another problem, so this board is no longer saved.
changed-reload = Reload the file
changed-reload-help = Show what the file now holds. Your version goes to File › Recently replaced.
changed-reloaded = The file is reloaded. Your version is in File › Recently replaced.
changed-save-copy = Save a copy…
changed-save-copy-help = Save your version under another name, and leave the file as it is.
changed-overwrite = Overwrite the file
changed-overwrite-help = Save your version in the file. What the file holds goes to File › Recently replaced, or, if it cannot be read, into a copy beside it.
copy-suffix = copy
saved-over-version = { $file } is saved. What it held before is in File › Recently replaced.
saved-over-unreadable = { $file } is saved. What it held before is kept beside it, as { $copy }.
save-refused = Not saved: { $file } has changed since it was opened here. Choose what to do, just above.

## Recently replaced

replaced-lesson = Lesson
replaced-untitled = { $kind }, untitled
replaced-named = { $kind }: { $name }
replaced-with-moves = { $name }, with moves
replaced-with-words = { $name }, with “{ $words }”
replaced-with-scenes = { $name }, { $count } { $count ->
    [one] scene
   *[other] scenes
    }
moves-replaced = You had played other moves on this board. They are kept in File › Recently replaced.
new-board-replaced = This is a new board. The one before is in File › Recently replaced.
new-board-file-kept = This is a new, untitled board. { $file } is left as it was.
board-cropped = What did not fit on the smaller board was moved or removed. Undo brings it back.
age-now = just now
age-minutes = { $count } min ago
age-hours = { $count } h ago
age-days = { $count } { $count ->
    [one] day
   *[other] days
    } ago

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

## Several files at once

several-files-replaced = A tab shows one file at a time, and keeps the last. { $count ->
    [one] This file is not on screen:
   *[other] These { $count } files are not on screen:
    } { $files }
several-files-failed = { $count } files could not be opened. This is the first. { $cause }
several-files-both = { $cause } { $replaced }

## A file that has changed on the disk

changed-followed = { $file } was changed outside this window. The board now shows the new version; Undo brings back the old one.
changed-and-edited = { $file } was changed outside this window, and you have unsaved edits here. Which do you want to keep?
changed-perhaps = { $file } differs from this board, and may have been changed outside this window. Which do you want to keep?
changed-unreadable = { $file } was changed outside this window, and can no longer be opened here: { $cause }
changed-correct-it = You can correct the file in your text editor: Ariane will notice.
changed-since-replaced = You have brought this board back, but { $file } now holds another version. Which do you want to keep?
changed-gone = { $file } has been moved, renamed or deleted, or its drive is unplugged. The board is still here: save it to have a file again.
changed-to-another-problem = { $file } now holds a board of another problem, so this board is no longer saved.
changed-reload = Reload the file
changed-reload-help = Show what the file now holds. Your version goes to File › Recently replaced.
changed-reloaded = The file is reloaded. Your version is in File › Recently replaced.
changed-save-copy = Save a copy…
changed-save-copy-help = Save this board under another name, and leave the file as it is.
changed-overwrite = Overwrite the file
changed-overwrite-help = Save this board in the file. What the file holds goes to File › Recently replaced, or, if it cannot be read, into a copy beside it.
copy-suffix = copy
saved-over-unreadable = { $file } is saved. What it held before is kept beside it, as { $copy }.
save-refused = Not saved: { $file } has changed since it was opened here. Choose what to do, above the board.

## Recently replaced

replaced-untitled = { $problem }, untitled
replaced-named = { $problem }: { $name }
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

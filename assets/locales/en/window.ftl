## Menus and commands

menu = Menu
menu-file = File
menu-edit = Edit
menu-view = View
new = New
open = Open
recent = Recent files
recently-replaced = Recently replaced
recently-replaced-none = An unsaved board, lesson or program is kept here when another one takes its place.
save = Save
save-as = Save as…
quit = Quit
undo = Undo
redo = Redo
undone-in-watch = Undo took back the last change to the board, so the run starts again. Redo puts it back.
no-undo-in-watch = The left arrow goes back a step. To undo a change to the board, go to Set up.
no-undo-in-practise = An answer cannot be undone. To undo a change to the board, go to Set up.
copy = Copy
paste = Paste
next-tab = Next tab
previous-tab = Previous tab
examples = Examples
close = Close
cancel = Cancel
copied = Copied to the clipboard.
saved = Saved as { $file }
saved-with-moves = Saved as { $file }, with the moves made in Play

## Settings

language = Language
zoom = Zoom
percent = { $share }%
theme = Theme
theme-system = Match the system
theme-light = Light
theme-dark = Dark
notation = Names of squares
notation-from-zero = (row, column), from 0
notation-from-one = (row, column), from 1
notation-chess = As in chess: a1, b3…

## Keys

key-shift = Shift
key-enter = Enter
key-escape = Esc
key-space = Space
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down

## Boards

board = Board
square = Square { $square }
unit-row = row { $row }
unit-column = column { $column }
size = Size
rows = Rows
columns = Columns
less = { $what }: one less
more = { $what }: one more
range = From { $min } to { $max }
erase = Erase
tool-block = Blocked squares
picture-larger = Zoom in
picture-smaller = Zoom out
picture-reset = Reset the view
title-and-note = Title and note
title = Title
note = Note
text-too-long = { $what }: at most { $longest } characters. Nothing was added.
text-shown-in-part = { $what }: over { $longest } characters, so only its start is shown. It is saved whole. To change it, open the file in a text editor.

## Trees built by hand, and games

planted-node = Node { $number }
planted-add = Add a child
planted-delete = Delete
planted-text = The tree as text
take-back = Take back
start-again = Start again

## Long times

time-minutes = { $count } minutes
time-hours = { $count } hours
time-days = { $count } days
time-years = { $count } years
time-centuries = { $count } centuries
seed = Seed

## Puzzles

copy-as = Copy as
form-line = One line
form-text = A drawn grid
form-cells = Spreadsheet cells
form-csv = CSV
form-python = A Python list
form-ocaml = An OCaml array
previous-puzzle = Previous puzzle
next-puzzle = Next puzzle
puzzle-number = Puzzle number
close-list = Close the list
solve-all = Solve all
copy-solutions = Copy the solutions
survey = One solution: { $one }. Several: { $several }. None: { $none }. Faulty: { $faulty }.
puzzle-not-shown = This grid cannot be read, so the board is left empty.
puzzle-choose-reading = To put this grid on the board, choose:
puzzles-faulty = { $count ->
    [one] Grid { $first } cannot be read: go to it to see why.
   *[other] { $count } grids cannot be read. The first is grid { $first }.
    }
puzzles-passed-over = { $count ->
    [one] So was line
   *[other] So were { $count } more, at lines
    } { $lines }.
count-puzzles = { $count } done
generate = Generate
stop-generating = Stop generating
generated = { $difficulty } · seed { $seed }
easy = Easy
medium = Medium
hard = Hard
more-tools = More tools

## Replays and lists

replay = Replay
replay-previous = Previous move
replay-next = Next move
replay-moves-shown = Moves shown
replay-counter = Move { $made } of { $total }
replay-idle = Nothing to replay
replay-speed = { $count } / s
replay-needs-solution = There is no solution on the board yet.
at-the-first = There is none before.
at-the-last = There is none after.
card-failed = Something went wrong

## The shell

view-play = Play
open-menus = Open the menus
motion = Animate the pieces
untitled = Untitled
not-saved = not saved
section-show = Show
section-course = For the course
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
nothing-to-stop = Nothing is running.
shortcut-pages = Solutions, or moves of a replay
shortcut-pages-keys = Page Up, Page Down, Home, End
purpose-set-up = Set the problem up, and have it solved. F1 opens the help.
purpose-play = Try it by hand. The board that you set up stays as it is.
purpose-watch = Follow a course algorithm step by step. The arrows go forwards and backwards.
purpose-practise = Say what the algorithm does next.
purpose-compare = Set the algorithms side by side, on the same board.
empty-board = Empty board
section-edit-board = Edit the board
shortcuts-everywhere = Everywhere
shortcuts-moving = Getting about
shortcut-side = Go to the blue button
shortcut-side-keys = F8
shortcut-replay-keys = R
shortcut-main = Solve; in Play, press the blue button
shortcut-main-keys = Ctrl+Enter
shortcut-hint = Sudoku: hint; pencil or digit
shortcut-hint-keys = H; Space
help-keys = With no mouse: the arrows and Space work on the board, Ctrl+Enter solves, F8 goes to the blue button, and F10 opens the menus. Shift+F1 lists all the keys.

## What failed

error-open = Cannot open { $file }: { $cause }
error-save = Cannot write { $file }: { $cause }
error-paste = Nothing was pasted: { $cause }
error-paste-in-field = Nothing was pasted: that text is too long for this field.
error-output = Cannot write the output: { $cause }
error-at-line = line { $line }: { $cause }
error-at-board-of-line = line { $line }, grid { $number }: { $cause }
error-worker = This has failed through a fault in Ariane ({ $cause }). Your board is intact.
error-set-aside = { $loss } The file is kept as { $file }.
error-no-window = Ariane cannot open its window. { $system ->
    [windows] This PC’s graphics driver is missing or too old. Install it from Windows Update, or from the site of the PC’s maker. Over a remote desktop, try on the PC itself.
    [macos] Start it from this Mac’s own screen, and check that macOS is up to date.
   *[linux] It needs a graphical session and a driver with OpenGL 2: install Mesa and libxkbcommon-x11.
    } The program ariane-cli needs no window. The system said: { $cause }
error-arguments =
    Ariane was started with an argument that it does not know. It only takes the names of files to open. The commands, such as “solve”, belong to ariane-cli.

    { $cause }
error-crash = Ariane has stopped unexpectedly. Start it again: your boards will be back. If you report this, please quote: { $cause }
error-file-and-problem = give either a file or a problem, not both.

## The disk

error-not-found = there is no such file or folder. Check the path, and that the drive is plugged in.
error-denied = access is denied. Choose another place.
error-in-use = another program has it open. Close it there, and try again.
error-disk-full = the disk is full. Make room, or choose another place.
error-is-folder = it is a folder, not a file.
error-is-lesson = this file is a lesson, not a board. Only the window, “ariane”, can give it.
error-other = { $cause }.
error-too-large = it is larger than the limit of { $megabytes } MB.
error-would-not-open = Ariane could not open that file again, so it has not written it: { $cause }
error-empty = it is empty.
error-not-text = it is { $kind ->
    [png] a PNG image
    [jpeg] a JPEG image
    [pdf] a PDF document
    [zip] a zip archive or an office document
   *[other] binary data
    }, not text.

## The contents of a file

error-newer = this file has format version { $version }, and this Ariane reads up to version { $known }. Update Ariane.
error-version = there is no format version { $version }; a board has version { $known }.
error-problem = “{ $name }” is not a problem that Ariane knows.
error-algorithm = there is no algorithm “{ $name }” for this problem. It has: { $known }.
error-field-unknown = unknown field “{ $field }”. The fields here are: { $known }.
error-name-unknown = unknown name “{ $name }”. It can be: { $known }.
error-field-missing = the field “{ $field }” is missing.
error-field-twice = the field “{ $field }” is there twice.
error-cut-short = the text ends too soon.
error-trailing = there is more text after the last bracket.
error-number-range = this number is out of range.
error-nesting = brackets are nested too deeply.
error-symbol = “{ $symbol }” is not expected here.
error-backslash = within a text, a backslash must be doubled: \\.
error-inner-quote = within a text, a double quote must be written \".
error-curly-quotes = a text goes between straight double quotes: "like this".
error-hash-comment = a comment starts with //, not with #.
error-value-kind = this is not the kind of value that is expected here.
error-syntax = this is not valid RON ({ $cause }).
error-expected = { $what ->
    [number] a whole number
    [text] a text in double quotes
    [quote] a closing quote
    [boolean] true or false
    [comma] a comma
    [colon] a colon
    [name] a name
    [list] a list in square brackets
    [list-end] a comma or a closing square bracket
    [closing] a comma or a closing bracket
   *[opening] an opening bracket
    } is expected.
error-comma-at-end = a comma is missing at the end of this line.
error-size = the size must be a whole number from { $min } to { $max }, not “{ $size }”.
error-off-board = square { $square } is off the board: rows go from 0 to { $rows }, and columns from 0 to { $columns }.
error-square-on-board = On the board, that is square { $square }.
error-row-on-board = On the board, that is row { $row }.
error-several = this text holds several boards, and only one can be used here.
error-fast-has-no-steps = the fast solver has no tree to show: choose a course algorithm.
error-tree-size = A tree can have { $nodes } nodes, { $depth } levels under its root, and { $children } children under a node.
error-tree-unfinished = The tree ends too soon: something is missing after its last character.
error-sizes = the size must be one of { $sizes }, not “{ $size }”.
error-format = { $file } must end in .svg, .png or .pdf.
error-no-output = name the file to write, with --output.
error-no-generator = this problem has no puzzles to generate.
error-autosave = The autosave is failing, so what you have not saved yourself will not be back at the next start. { $cause }
error-no-board = the file holds no board.

## Warnings of the command line

warning-idle-flag = warning: { $flag } has no effect with { $context }.
warning-not-solved = warning: { $flag } has no effect, since the board is drawn as entered. Add --goal first to solve it.
warning-no-variants = warning: no other board of this size would give other answers, so there is only one variant.
warning-board-unsolved = warning: the board is drawn as entered, with no solution. { $verdict }
warning-tree-unfinished = warning: the search is not over. The tree is drawn as it stands at node { $nodes }.
warning-tree-unsolved = warning: the search has ended with no solution, so the tree shows none.
warning-trace-stopped = warning: the search is not over. The trace stops here because of --max-nodes or --timeout.
warning-trace-over = warning: the search ends before step { $step }, so there is nothing to print.
error-lesson-version = this file has “scenes”, so it is a lesson, and its version must be { $known } or { $later }, not { $version }.
error-board-version = this file has format version { $version }, which is a lesson’s, but no field “scenes”. A board has version { $known }.
error-played-version = a board with the field “played” must have version { $known }.
error-exercise = the exercise “{ $name }” cannot be set. { $cause }
error-same-output = --key-output names the same file as --output.

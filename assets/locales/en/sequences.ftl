## The tabs

tuples = Tuples
tuples-about = List every sequence of n values from 1 to n. One recursive function stands in for n nested loops.
tuples-hint = In Watch, each call on the stack is one of the nested loops.
tuples-total = { $size }{ $power } = { $total } { $total ->
    [one] tuple
   *[other] tuples
    }
tuples-algorithm-plain = Every value
permutations = Permutations
permutations-about = List every order of the values from 1 to n.
permutations-hint = Compare the algorithms: prune early, and make the test cheap.
permutations-total = { $size }! = { $total } { $total ->
    [one] permutation
   *[other] permutations
    }
permutations-algorithm-free = Free values
permutations-algorithm-scan = Scan the array
permutations-algorithm-filter = Check at the end
permutations-array-free = free
sequence-warning = Even at ten million a second, going through them all takes { $time }.

## Steps

sequence-step-put = { $value } goes in cell { $cell }, and a new call begins.
sequence-step-seen = { $value } is refused: a scan of the array finds it in cell { $cell }.
sequence-step-not-free = { $value } is refused: free[{ $value }] is false.
sequence-step-back = the value { $value } is taken out of cell { $cell }
sequence-step-repeat = This is not a permutation: the value { $value } comes { $count ->
    [2] twice
   *[other] { $count } times
    }.

## Examples

tuples-example-two = n = 2: four pairs
tuples-example-three = n = 3: 27 triples, 40 nodes
tuples-example-twelve = n = 12: twelve nested loops
permutations-example-three = n = 3: six orders
permutations-example-four = n = 4: 65 nodes, or 341
permutations-example-twenty = n = 20: out of reach

## Teaching

tuples-help = Write the three nested loops for n = 3, then watch the one function that does the same for any n.
permutations-help = For n = 4, checking at the end takes 341 nodes and pruning 65. Scanning and the array of free values walk the same tree: only the cost of a test differs.
sequence-section = How many are there?
sequence-how = Choose the size above the board, then press Solve to list them.
tuples-rule = Each cell takes the values from 1 to { $size } in turn.
permutations-rule = Values are tried from 1 to { $size }. A value is refused if it is already in T.
permutations-rule-filter = Each cell takes the values from 1 to { $size }. Repeats are only looked for once T is full.
sequence-ask = Which value does the algorithm put in cell { $cell } now?
sequence-hint-any = Take the values in rising order, even those already used.
sequence-hint-unused = Look for the smallest value that is not in T yet.
sequence-briefing = Here n = { $size }, and the cells of T are numbered from 0.
permutations-rule-free = Values are tried from 1 to { $size }. To know whether i is taken, one look at free[i] is enough.

## The tab

words = Words
words-about = Find the branches, from the root to a leaf, that spell a word. Accents count.
words-hint = Click a node and type its letter. Space adds a child; Delete removes the node.
words-anagrams-about = Find the orderings of these letters that spell a word. Accents count.
words-anagrams-hint = Type the letters to order. Backspace removes the last one.
words-none-in-list = These letters spell no word of the list in use ({ $list }). You can choose another list below.
words-algorithm-prefix = By prefixes
words-algorithm-filter = Check at the leaves
words-kind-tree = Letter tree
words-kind-letters = Anagrams
words-letters = Letters to order
words-french = French: { $count } words
words-english = English: { $count } words
words-own = Own list: { $count } { $count ->
    [one] word
   *[other] words
    }
words-of-example = The example’s list: { $count } { $count ->
    [one] word
   *[other] words
    }
words-load = Load a list, one word a line…
words-loaded = Your list is in use: { $count } { $count ->
    [one] word
   *[other] words
    }.
words-no-accents = The letters have accents, and no word of this list has one. Type them without accents, or choose another list.
words-no-ligatures = This list spells œ and æ as two letters. Type oe or ae.
words-error-no-word = it holds no word.
words-error-letter = Character { $place } is “{ $symbol }”, where a letter is expected.
words-error-separator = Character { $place }, “{ $symbol }”, cannot come here: a node has one letter, then its children in brackets, then a comma.
words-error-too-many = There can be { $max } letters at most.
words-error-source = give either a tree or letters.
words-error-line = “{ $text }” is not one word. A list has one word a line.

## Steps

words-call = explore(word = "{ $prefix }")
words-step-down = Down to “{ $letter }”: the branch now reads “{ $prefix }”.
words-step-refused = “{ $letter }” is refused: no word starts with “{ $prefix }{ $letter }”.
words-step-back = the last letter of “{ $prefix }{ $letter }” is dropped
words-step-no-word = A leaf, but “{ $prefix }” is not in the list.

## Examples

words-example-french = The course’s French tree
words-example-english = An English tree
words-example-chien = French anagrams of “chien”
words-example-listen = English anagrams of “listen”
words-example-twelve = Twelve letters: prefixes pay

## Teaching

words-axis = Letters
words-growth-no-letter = There is no letter yet, so there is no growth to plot. Type some in Set up.
words-help = On the course’s tree, testing prefixes halves the nodes. Then try the anagrams of twelve letters in Compare.

## Set up

words-section-letters = The letters
words-section-list = The word list
words-legend-word = word
words-legend-cut = cut
words-level = letter { $number }
words-rule-list = The words are: { $words }.
words-rule-long-list = The list has { $count } words.
words-rule-prefix = { $list } A letter is refused as soon as no word starts that way.
words-rule-filter = { $list } Every branch is followed to its leaf.
words-ask-first = From the root, which letter does the algorithm take now?
words-ask = After “{ $prefix }”, which letter does the algorithm take now?
words-hint-prefix = Look for the first letter with which a word of the list can go on.
words-hint-filter = Take the letters in order, even those that lead to no word.
words-clue = One word of the list for each beginning that matters here: { $words }.
words-clue-none = No word starts with “{ $prefix }”.
words-at-size = for the anagrams of the first { $count ->
        [one] letter
       *[other] { $count } letters
    }
words-briefing-tree = The children of a node are tried from left to right.
words-briefing-letters = The children of a node are the different letters that are left, in alphabetical order, and a leaf uses them all.
words-briefing-useful = Use this list, with which the search goes just as with the whole dictionary: { $words }.
words-briefing-start = Use this list, with which the start of the search goes just as with the whole dictionary: { $words }.

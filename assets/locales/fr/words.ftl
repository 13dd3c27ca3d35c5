## The tab

words = Mots
words-about = Trouver les branches, de la racine à une feuille, qui forment un mot. Les accents comptent.
words-hint = Cliquez sur un nœud et tapez sa lettre. Espace ajoute un fils ; Suppr supprime le nœud.
words-anagrams-about = Trouver les façons d’ordonner ces lettres qui forment un mot. Les accents comptent.
words-anagrams-hint = Tapez les lettres à ordonner. Retour arrière efface la dernière.
words-none-in-list = Ces lettres ne forment aucun mot de la liste utilisée ({ $list }). Vous pouvez en choisir une autre ci-dessous.
words-algorithm-prefix = Par préfixes
words-algorithm-filter = Vérifier aux feuilles
words-kind-tree = Arbre de lettres
words-kind-letters = Anagrammes
words-letters = Lettres à ordonner
words-french = Français : { $count } mots
words-english = Anglais : { $count } mots
words-own = Liste personnelle : { $count } { $count ->
    [one] mot
   *[other] mots
    }
words-of-example = Liste de l’exemple : { $count } { $count ->
    [one] mot
   *[other] mots
    }
words-load = Charger une liste, un mot par ligne…
words-loaded = Votre liste est chargée : { $count } { $count ->
    [one] mot
   *[other] mots
    }.
words-no-accents = Les lettres ont des accents, alors qu’aucun mot de cette liste n’en a. Tapez-les sans accent, ou choisissez une autre liste.
words-no-ligatures = Dans cette liste, œ et æ s’écrivent en deux lettres. Tapez oe ou ae.
words-error-no-word = il ne contient aucun mot.
words-error-letter = Le caractère { $place } est « { $symbol } », alors qu’il faut une lettre.
words-error-separator = Le caractère { $place }, « { $symbol } », ne peut pas venir ici : un nœud a une lettre, puis ses fils entre parenthèses, puis une virgule.
words-error-too-many = Il peut y avoir { $max } lettres au plus.
words-error-source = indiquez soit un arbre (tree), soit des lettres (letters).
words-error-line = « { $text } » n’est pas un mot seul. Une liste contient un mot par ligne.

## Steps

words-call = parcours(mot = "{ $prefix }")
words-step-down = On descend vers « { $letter } » : on a lu « { $prefix } ».
words-step-refused = « { $letter } » est refusé : aucun mot ne commence par « { $prefix }{ $letter } ».
words-step-back = on retire la dernière lettre de « { $prefix }{ $letter } »
words-step-no-word = C’est une feuille, mais « { $prefix } » n’est pas dans la liste.

## Examples

words-example-french = L’arbre du cours
words-example-english = Un arbre en anglais
words-example-chien = Les anagrammes de « chien »
words-example-listen = Les anagrammes anglaises de « listen »
words-example-twelve = Douze lettres : les préfixes paient

## Teaching

words-axis = Lettres
words-growth-no-letter = Il n’y a pas encore de lettre, donc pas de courbe à tracer. Saisissez-en dans Préparer.
words-help = Sur l’arbre du cours, tester les préfixes divise les nœuds par deux. Essayez ensuite les anagrammes de douze lettres dans Comparer.

## Set up

words-section-letters = Les lettres
words-section-list = La liste de mots
words-legend-word = mot
words-legend-cut = élagué
words-level = lettre { $number }
words-rule-list = Les mots sont : { $words }.
words-rule-long-list = La liste compte { $count } mots.
words-rule-prefix = { $list } On refuse une lettre dès qu’aucun mot ne commence ainsi.
words-rule-filter = { $list } On suit chaque branche jusqu’à sa feuille.
words-ask-first = Depuis la racine, quelle lettre l’algorithme prend-il maintenant ?
words-ask = Après « { $prefix } », quelle lettre l’algorithme prend-il maintenant ?
words-hint-prefix = Cherchez la première lettre qui prolonge le début d’un mot de la liste.
words-hint-filter = Prenez les lettres dans l’ordre, même celles qui ne mènent à aucun mot.
words-clue = Un mot de la liste pour chaque début qui compte ici : { $words }.
words-clue-none = Aucun mot ne commence par « { $prefix } ».
words-at-size = pour les anagrammes { $count ->
        [one] de la première lettre
       *[other] des { $count } premières lettres
    }
words-briefing-tree = On essaie les fils d’un nœud de gauche à droite.
words-briefing-letters = Les fils d’un nœud sont les différentes lettres qui restent, dans l’ordre alphabétique, et une feuille les utilise toutes.
words-briefing-useful = Utilisez cette liste, avec laquelle la recherche se déroule comme avec le dictionnaire entier : { $words }.
words-briefing-start = Utilisez cette liste, avec laquelle le début de la recherche se déroule comme avec le dictionnaire entier : { $words }.

## A lab's file, and its solution

lab-error-not-lab = ce n’est pas un TP : il n’a pas de liste de questions.
lab-error-version = un TP a la version { $known }, et non { $version }.
lab-error-language = il est en « { $name } », qu’Ariane ne connaît pas. Un TP peut être en : { $known }.
lab-error-twice = deux questions portent sur { $function }.
lab-error-other-cases = les cas ne correspondent pas aux questions, dans le même ordre.
lab-error-no-key = un TP doit avoir soit un corrigé, soit des cas, mais pas les deux.
lab-error-no-such = Aucun TP ne s’appelle { $name }. Les TP intégrés sont : { $names }.
refusal = Le corrigé est inutilisable : { $cause }
lab-other-language = Ce programme est en { $program }, et le TP en { $lab }.
refusal-unreadable = sa ligne { $line } est illisible. { $why } ({ $error })
refusal-crashed = il s’arrête sur une erreur à la ligne { $line }, avec { $error }.
refusal-endless = il en est encore à la ligne { $line } au bout de 20 secondes. Donnez-lui des entrées plus petites.
refusal-killed = il sature la mémoire, ou arrête son interpréteur. Donnez-lui des entrées plus petites.
refusal-no-function = il ne définit aucune fonction. Chaque fonction définie au premier niveau est une question.
refusal-no-call = il n’appelle aucune de ses fonctions sur des valeurs qu’un cas de test puisse contenir. Ajoutez quelques appels après la ligne { $line } : ce sont les cas de test.
refusal-twice = il définit { $function } une seconde fois, à la ligne { $line }. Deux exercices demandent deux corrigés.
refusal-directive = la ligne { $line } dit « ariane: { $words } ». Les mots connus sont : skip, any order, any order at every level, result and changes, only arguments, only prints, exact prints.
refusal-unsteady = il change d’une exécution à l’autre, pour { $call } (ligne { $line }). Si vous tirez des entrées au hasard, fixez d’abord la graine du générateur. La réponse d’une question ne doit pas dépendre du hasard.
refusal-rejected = la fonction de la ligne { $line } refuse le résultat du corrigé lui-même pour { $call }.
refusal-lacks = il ne définit pas { $function }, que le TP demande.
lab-unreached = Aucun cas n’exécute la ligne { $line } du corrigé : { $code }
lab-left-out = Un appel de la ligne { $line } n’est pas un cas de test : l’un de ses arguments est trop grand, est d’un type abstrait, ou est une fonction qui a besoin du reste du fichier.
lab-no-case-for = { $function } ne peut pas être vérifiée : rien ne l’appelle sur de simples données, ou il n’y a rien à comparer.
lab-cases = { $count } cas. { $compared ->
        [arguments] Ses modifications sont comparées.
        [changes] Son résultat et ses modifications sont comparés.
        [prints] On compare les chiffres affichés, ou à défaut les lettres, mais ni les autres signes ni la mise en page.
        [exact] Tout son affichage est comparé.
        [both] Ses modifications et son affichage sont comparés.
        [judge] Les réponses sont jugées par accept_{ $function }.
       *[result] Son résultat est comparé.
    }
unchecked-changes = { $function } modifie aussi un argument ou une variable globale, et cela n’est pas comparé. Si cela compte, choisissez « { $comparison } », ou faites-la précéder du commentaire « { $comment } ».
unchecked-signs = Dans l’affichage de { $function }, seuls les chiffres sont comparés, ou à défaut les lettres. Si le reste compte, choisissez « { $comparison } », ou faites-la précéder du commentaire « { $comment } ».
lab-emptied-class = Les élèves reçoivent la classe { $name } avec des méthodes vides, qui ne sont vérifiées qu’à travers les questions. Si vous leur donnez ces méthodes, collez-les dans le code fourni, sous les questions.
lab-withheld-module = Le module { $name } n’est pas dans le fichier de départ, et ses fonctions ne sont vérifiées qu’à travers les questions. Pour le donner aux élèves, collez-le dans le code fourni, sous les questions.
comparison-usual = Comparaison habituelle
comparison-any-order = Résultat dans n’importe quel ordre
comparison-any-order-inside = Résultat sans ordre, à tous les niveaux
comparison-changes = Le résultat et les modifications
comparison-arguments = Les modifications seulement
comparison-prints = L’affichage, présentation libre
comparison-exact-prints = L’affichage, au caractère près
lab-checker-failed = La vérification a échoué, sans que le programme soit en cause : { $cause }
lab-checker-ended = Le programme ne cesse d’arrêter son interpréteur : impossible de le vérifier.
zip-damaged = ce n’est pas un zip qu’Ariane sait lire ({ $cause }).
zip-too-many = il contient { $count } entrées, et la limite est de { $most }.
zip-too-large = il contient plus de { $megabytes } Mo une fois décompressé.
zip-entry = impossible de décompresser { $name } : { $cause }

## Findings

question-ok = juste
question-catch = à revoir
question-remark = juste, avec une remarque
question-fault = faux
question-blocked = dépend d’une autre question
question-missing = pas encore écrite
question-unknown = non vérifiable
summary-ok = juste sur { $count } cas
summary-fault = { $failing } cas sur { $count } { $failing ->
        [one] échoue
       *[other] échouent
    }
summary-blocked = dépend de { $others }
lab-tally = Réussies : { $right } sur { $count }{ $catches ->
        [0] {""}
       *[other] , dont { $catches } à revoir
    }
lab-ok = { $function } est juste sur { $count ->
        [one] son unique cas
       *[other] ses { $count } cas
    }.
lab-ok-but = { $function } réussit { $count ->
        [one] son unique cas
       *[other] ses { $count } cas
    }, mais reste à revoir.
summary-note = réussit { $count } cas, mais à revoir
summary-no-recursion = juste sur { $count } cas, sans récursivité
summary-too-slow = trop lente, ou sans fin
note-wrong-table = Elle réussit avec la valeur que le corrigé donne à { $name }, et échoue avec la vôtre. Vérifiez celle-ci, sauf si ce n’est qu’un jeu d’essai.
note-other-words = Ses nombres sont justes, mais ses mots ne suivent pas ceux du corrigé. Vérifiez qu’ils disent la même chose.
note-changes-arguments = Elle modifie ses arguments, contrairement au corrigé. Vérifiez que l’énoncé le permet.
note-shared-rows = Son résultat, ou une variable globale qu’elle utilise, contient un seul et même tableau à plusieurs endroits. Modifier une ligne modifierait aussi les autres.
note-no-recursion = Elle n’est pas récursive, contrairement au corrigé. Vérifiez que l’énoncé le permet.
note-other-name = Le fichier définit { $name }. Son nom est-il mal écrit ?
note-redefined = Elle est définie plusieurs fois. La définition de la ligne { $checked } réussit, mais le programme utiliserait celle de la ligne { $last }.
note-keeps-state = Cet appel est juste seul, mais faux après d’autres appels. La fonction garde quelque chose d’un appel à l’autre : une variable globale jamais remise à zéro, une table dont la clé est incomplète ou, en Python, une valeur par défaut comme r=[].
lab-missing = { $function } n’est pas encore écrite.
lab-blocked = { $function } attend la mise au point de { $others }.
lab-fails-with = { $function } échoue avec votre version de { $others }.
lab-blocked-unready = Elle réussit si l’on remplace { $others } par le corrigé.
lab-blocked-other-input = Elle réussit avec la version du corrigé, et pourtant la vôtre est juste sur ses propres cas. Soit elle compte sur un ordre ou un type que { $others } ne garantit pas, soit { $others } se trompe sur d’autres entrées.
lab-blocked-perhaps = Elle échoue, et utilise { $others } : corrigez d’abord cela. Ariane ne peut pas dire si cela suffira.
lab-unknown = { $function } ne peut pas être vérifiée.
lab-unknown-syntax = { $language } refuse la ligne { $line }. { $why }
lab-unknown-stopped = Elle s’arrête pour une raison qui tient peut-être à cet ordinateur : { $error }
lab-unknown-parameters = Elle ne peut pas recevoir les arguments de { $call }. Donnez-lui les paramètres de l’énoncé.
lab-unknown-type = Son type n’est pas le bon : on attend { $expected }, mais c’est { $got }.
lab-unknown-declaration = Son type s’écrit bien { $expected }, mais il manque à vos types un constructeur ou un champ qu’utilisent les cas de test. Déclarez-les comme dans le fichier de départ.
lab-unknown-class = Ses arguments sont des objets de la classe { $name }, que le fichier ne définit pas.
lab-unknown-global = Ses cas de test dépendent de la variable globale { $name }, que le fichier ne définit pas.
lab-unknown-no-case = Le TP n’a aucun cas pour elle, ou rien à comparer.
lab-unknown-needs-solution = Plusieurs réponses sont justes, et la vôtre n’est pas celle du corrigé. Cette version du TP n’a pas de quoi la juger : vérifiez-la vous-même.
lab-unknown-too-long = Aucun cas n’a échoué, mais elle est trop lente pour qu’ils soient tous essayés.
lab-unknown-other-exercise = La fonction de ce nom semble appartenir à un autre exercice.
lab-wrong-answer = { $function } donne une réponse fausse.
lab-wrong-print = { $function } n’affiche pas ce qu’il faut.
lab-wrong-arguments = { $function } ne laisse pas ses arguments dans le bon état.
lab-does-not-raise = { $function } devrait lever une exception.
lab-other-exception = { $function } ne lève pas l’exception attendue.
lab-crashes = { $function } provoque une erreur.
lab-crashes-at = { $function } provoque une erreur à la ligne { $line }.
lab-too-deep = { $function } enchaîne trop d’appels : sa récursion est peut-être sans fin.
lab-too-deep-why = Il manque peut-être un cas de base, ou bien cet appel n’y arrive jamais. Si l’entrée est très longue, il se peut aussi que les appels en attente soient simplement trop nombreux.
lab-too-slow = { $function } ne se termine pas à temps.
lab-too-slow-why = Le même calcul est peut-être refait sans cesse, ou une boucle ne s’arrête pas.
lab-repeats = Sur ses { $calls } premiers appels, { $count } { $count ->
        [one] refait
       *[other] refont
    } un calcul déjà fait. Rangez chaque résultat dans un dictionnaire qui dure d’un appel à l’autre, et consultez-le d’abord.
lab-returns-not-prints = { $function } renvoie sa réponse, alors qu’elle doit l’afficher.
lab-prints-not-returns = { $function } affiche sa réponse, alors qu’elle doit la renvoyer.
lab-returns-not-changes = { $function } renvoie sa réponse, alors qu’elle doit modifier ses arguments.
lab-returns-nothing = Une fonction qui se termine sans « return » donne { $nothing }.
lab-fails-even-so = Elle échoue même avec une version juste de { $others }.
failure-call = Appel
failure-with = Avec
failure-expected = Attendu
failure-for-example = Réponse possible
failure-should-raise = Doit lever
failure-should-leave = Doit laisser
failure-should-print = Doit afficher
failure-got = Obtenu
failure-printed = A affiché
failure-returned = A renvoyé
failure-nothing = (rien)
failure-no-end = (pas de réponse à temps)
failure-labelled = { $label } : { $text }
failure-line = { $label } : { $text }.
difference-at = À la position { $path }, il y a { $got } au lieu de { $expected }.
difference-lacks-at = À la position { $path }, il manque { $item }.
difference-extra-at = À la position { $path }, { $item } est en trop.
difference-lacks = Il manque { $item }. L’ordre des éléments du résultat est libre.
difference-extra = { $item } est en trop. L’ordre des éléments du résultat est libre.
difference-not-copy = Ce n’est pas une vraie copie : la modifier modifierait aussi l’argument.
difference-line = Ils diffèrent à partir de la ligne { $line } de l’affichage.
hint-first-wrong = Le premier appel faux est { $call } : il donne { $got } au lieu de { $expected }.
hint-first-wrong-number = Le premier appel faux est l’appel { $call } de son arbre.
hint-first-wrong-how = Le premier appel faux est { $call }. Là, { $how }
hint-mend = Une petite modification de la ligne { $line }, ou une ligne ajoutée juste après, fait réussir tous les cas.

## A class

class-student = Élève
class-not-checked = Non vérifié. { $cause }
class-module = C’est un module de { $file }, qui ne contient aucune réponse.
topic-same-answer = { $count } copies donnent la même réponse fausse à { $call } : { $got }
topic-no-answer = { $count } copies ne donnent aucune réponse à { $call }.
topic-not-begun = { $function } n’est pas traitée dans { $count } copies.
sheet-given-code = Code fourni
sheet-question = Question { $number }
class-open-zip = Ouvrir un zip
class-right = Juste
class-right-of = { $right } sur { $count }
class-choose-cell = Cliquez sur une case, ou utilisez les flèches, pour en voir le détail.
class-open-cell = Ouvrir et observer
class-topics = À reprendre avec la classe
class-no-topic = Aucune réponse fausse n’est commune à plusieurs copies pour l’instant.
purpose-class-in-lab = Chaque question est vérifiée sur les cas du TP. Ce n’est pas une note.
output-cases-alone = Enregistrer la version élève
output-questions = Enregistrer l’énoncé
output-table = Enregistrer le tableau
output-feedback = Fiches de retour
output-over-lab = { $file } est le TP lui-même, avec son corrigé. Choisissez un autre nom.
suffix-students = élèves
suffix-questions = énoncé
suffix-table = tableau
suffix-feedback = retours

## A student

lab-menu = TP
lab-menu-open = TP : { $title }
lab-built-in = Ou faites un TP, dont Ariane vérifie les questions une à une
lab-open = Ouvrir un TP…
lab-new = Créer un TP à partir d’un corrigé
lab-edit = Modifier le TP
lab-start-again = Tout recommencer
lab-close = Fermer le TP
lab-check = Vérifier
lab-questions = Questions
lab-ready = Écrivez une fonction, puis appuyez sur Vérifier (Ctrl+Entrée).
lab-ready-why = Ariane vérifie ce que donnent vos fonctions, pas la façon dont elles s’y prennent.
lab-runs-code = Vérifier exécute aussi le code du TP : n’utilisez que celui d’une personne de confiance.
lab-without-solution = Sans corrigé, Ariane ne peut ni trouver le premier appel faux, ni juger une réponse quand plusieurs sont justes, ni dire si une fonction n’échoue qu’à cause d’une autre.
lab-run-why = Exécuter montre seulement ce que fait votre code. Pour savoir s’il est juste, appuyez sur Vérifier.
lab-about = Un TP est une liste de fonctions à écrire. Cliquez sur une question pour la lire, écrivez sa fonction, puis appuyez sur Vérifier (Ctrl+Entrée). Si elle est fausse, Ariane montre le plus petit appel qui échoue, avec son arbre, et donne des indices un par un.
lab-advice = Pour essayer un appel de votre choix, tapez-le dans « Appel » et appuyez sur Exécuter. Ariane garde votre travail dans chaque TP. Pour le rendre, enregistrez-le dans un fichier.
lab-checking = Vérification en cours…
lab-task-checking = Vérification des questions
lab-task-hints = Recherche d’indices…
lab-edited = C’était avant vos dernières modifications. Vérifiez de nouveau.
lab-all-right = Toutes les autres questions aussi. Bravo !
lab-next = Question suivante
lab-watch-call = Observer cet appel
lab-hint = Un indice ({ $number }/{ $count })
lab-no-hint = Ariane n’a pas d’indice ici.
lab-nothing-to-watch = Cette question n’a pas d’appel faux à observer. Pour observer un appel de votre choix, tapez-le dans « Appel » et appuyez sur Exécuter.
lab-back = Revenir à l’éditeur
run-code-mend = Code : regardez la ligne { $line }
purpose-in-lab = Ctrl+Entrée vérifie vos réponses. Échap quitte l’éditeur, et F2 y ramène.
lost-lab = Le TP qui était ouvert n’a pas pu être relu.
lost-lab-memory = Votre avancement dans les TP n’a pas pu être relu.

## A teacher

view-lab = Modifier le TP
purpose-lab = Pas de tests à écrire : Ariane prend chaque appel de votre corrigé comme cas de test.
lab-welcome = Ouvrez votre corrigé, ou écrivez-le dans Écrire.
lab-welcome-why = Ariane en fait un TP, sans que vous écriviez de tests.
lab-how-to = Un corrigé est un fichier Python ou OCaml ordinaire : des fonctions, puis quelques appels. Chaque fonction devient une question, dont l’énoncé est le commentaire qui la précède ou, en Python, sa docstring. Ses cas de test sont les appels que le fichier lui fait, et jusqu’à 200 de ceux que lui font les autres fonctions. L’élève n’est vérifié que sur ces cas : appelez donc aussi chaque fonction sur ses cas limites. Si plusieurs réponses de f sont justes, ou assez proches, définissez accept_f, qui reçoit les arguments puis un résultat, pour dire lesquelles.
lab-open-solution = Ouvrir un corrigé
lab-offer = Créer un TP à partir de { $file } ?
lab-must-run = Ariane doit exécuter le corrigé pour trouver ses cas de test.
lab-make = Trouver ses questions
lab-update = Prendre { $file } comme corrigé
lab-needs-solution = Ouvrez d’abord le corrigé.
lab-task-reviewing = Exécution du corrigé…
lab-not-made = Le corrigé n’a donné aucun cas de test.
lab-unchanged = Le TP n’a pas changé.
lab-updated = Le TP a son nouveau corrigé. Enregistrez-le, puis refaites la version élève.
lab-updated-without = Le TP a son nouveau corrigé, où il manque { $questions }. Annuler rétablit l’ancien.
lab-show-cases = Les cas de test
lab-not-reviewed = Les cas de test n’ont pas encore été comptés.
lab-review = Compter les cas
lab-reviewed = { $questions } { $questions ->
        [one] question
       *[other] questions
    }, avec { $cases } cas de test en tout.
lab-all-reached = Ils passent par toutes les lignes du corrigé. Les élèves ne sont vérifiés que sur eux : plus il y en a, mieux c’est.
lab-add-calls = Ajoutez des appels au corrigé, sinon un élève peut s’y tromper sans que cela se voie.
lab-cases-alone = Cette version du TP a ses cas de test, mais pas de corrigé.
lab-introduction = Consignes générales
lab-statement = Énoncé de { $function }
lab-given-code = Le début du fichier de départ
lab-save = Enregistrer le TP, avec son corrigé
lab-save-why = Gardez ce fichier. Si vous le distribuez, les élèves ont tous les indices. Ariane ne leur montre jamais le corrigé, mais ils peuvent le lire dans le fichier.
lab-saved-with-solution = Enregistré sous { $file }. Quiconque a ce fichier peut y lire le corrigé.
lab-cases-alone-why = Elle n’a pas de corrigé. Les élèves ont les verdicts et, en Python, la ligne à corriger, mais pas le premier appel faux. Si plusieurs réponses sont justes, celles qui diffèrent de la vôtre ne sont pas vérifiables.
lab-sheet-why = Un PDF avec les énoncés, à imprimer.
lab = TP

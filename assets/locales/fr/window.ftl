## Menus and commands

menu = Menu
menu-file = Fichier
menu-edit = Édition
menu-view = Affichage
new = Nouveau
open = Ouvrir
recent = Fichiers récents
recently-replaced = Versions remplacées
recently-replaced-none = Une version non enregistrée d’un plateau, d’une leçon ou d’un programme est conservée ici lorsqu’une autre prend sa place.
save = Enregistrer
save-as = Enregistrer sous…
quit = Quitter
undo = Annuler
redo = Rétablir
undone-in-watch = « Annuler » a défait la dernière modification du plateau : l’exécution repart du début. « Rétablir » la remet.
no-undo-in-watch = La flèche gauche revient d’un pas. Pour annuler une modification du plateau, passez à « Préparer ».
no-undo-in-practise = Une réponse ne s’annule pas. Pour annuler une modification du plateau, passez à « Préparer ».
copy = Copier
paste = Coller
next-tab = Onglet suivant
previous-tab = Onglet précédent
examples = Exemples
close = Fermer
cancel = Abandonner
copied = Copié dans le presse-papiers.
saved = Enregistré sous { $file }
saved-with-moves = Enregistré sous { $file }, avec les coups joués

## Settings

language = Langue
zoom = Zoom
percent = { $share } %
theme = Thème
theme-system = Comme le système
theme-light = Clair
theme-dark = Sombre
notation = Nom des cases
notation-from-zero = (ligne, colonne), à partir de 0
notation-from-one = (ligne, colonne), à partir de 1
notation-chess = Comme aux échecs : a1, b3…

## Keys

key-shift = Maj
key-enter = Entrée
key-escape = Échap
key-space = Espace
key-home = Début
key-end = Fin
key-pageup = Page préc.
key-pagedown = Page suiv.

## Boards

board = Plateau
square = Case { $square }
unit-row = la ligne { $row }
unit-column = la colonne { $column }
size = Taille
rows = Lignes
columns = Colonnes
less = { $what } : un de moins
more = { $what } : un de plus
range = De { $min } à { $max }
erase = Effacer
tool-block = Cases bloquées
picture-larger = Agrandir
picture-smaller = Réduire
picture-reset = Recadrer
title-and-note = Titre et note
title = Titre
note = Note
text-too-long = { $what } : { $longest } caractères au plus. Rien n’a été ajouté.
text-shown-in-part = { $what } : plus de { $longest } caractères. Seul le début s’affiche, mais tout est enregistré. Pour modifier ce texte, ouvrez le fichier dans un éditeur.

## Trees built by hand, and games

planted-node = Nœud { $number }
planted-add = Ajouter un fils
planted-delete = Supprimer
planted-text = L’arbre en texte
take-back = Annuler le coup
start-again = Recommencer

## Long times

time-minutes = { $count } minutes
time-hours = { $count } heures
time-days = { $count } jours
time-years = { $count } ans
time-centuries = { $count } siècles
seed = Graine

## Puzzles

copy-as = Copier sous forme
form-line = D’une seule ligne
form-text = De grille dessinée
form-cells = De cellules de tableur
form-csv = CSV
form-python = De liste Python
form-ocaml = De tableau OCaml
previous-puzzle = Grille précédente
next-puzzle = Grille suivante
puzzle-number = Numéro de la grille
close-list = Fermer la liste
solve-all = Tout résoudre
copy-solutions = Copier les solutions
survey = Une solution : { $one }. Plusieurs : { $several }. Aucune : { $none }. Incorrectes : { $faulty }.
puzzle-not-shown = Cette grille est illisible : le plateau reste vide.
puzzle-choose-reading = Pour mettre cette grille sur le plateau, choisissez :
puzzles-faulty = { $count ->
    [one] La grille { $first } est illisible : affichez-la pour savoir pourquoi.
   *[other] { $count } grilles sont illisibles. La première est la grille { $first }.
    }
puzzles-passed-over = Même chose { $count ->
    [one] à la ligne
   *[other] à { $count } autres endroits, aux lignes
    } { $lines }.
count-puzzles = { $count } traitées
generate = Générer
stop-generating = Arrêter de générer
generated = { $difficulty } · graine { $seed }
easy = Facile
medium = Moyen
hard = Difficile
more-tools = Autres outils

## Replays and lists

replay = Rejouer
replay-previous = Coup précédent
replay-next = Coup suivant
replay-moves-shown = Coups affichés
replay-counter = Coup { $made } sur { $total }
replay-idle = Rien à rejouer
replay-speed = { $count } / s
replay-needs-solution = Il n’y a pas encore de solution sur le plateau.
at-the-first = Il n’y a rien avant.
at-the-last = Il n’y a rien après.
card-failed = Un problème est survenu

## The shell

view-play = Jouer
open-menus = Ouvrir les menus
motion = Animer les pièces
untitled = Sans titre
not-saved = non enregistré
section-show = Affichage
section-course = Pour le cours
nothing-to-undo = Il n’y a rien à annuler.
nothing-to-redo = Il n’y a rien à rétablir.
nothing-to-stop = Rien n’est en cours.
shortcut-pages = Solutions, ou coups rejoués
shortcut-pages-keys = Page préc., Page suiv., Début, Fin
purpose-set-up = Préparez le problème, et faites-le résoudre. F1 ouvre l’aide.
purpose-play = Essayez à la main. Le plateau préparé ne change pas.
purpose-watch = Suivez un algorithme du cours pas à pas. Les flèches font avancer et reculer.
purpose-practise = À vous de dire ce que l’algorithme fait ensuite.
purpose-compare = Mettez les algorithmes côte à côte, sur le même plateau.
empty-board = Plateau vide
section-edit-board = Modifier le plateau
shortcuts-everywhere = Partout
shortcuts-moving = Se déplacer
shortcut-side = Aller au bouton bleu
shortcut-side-keys = F8
shortcut-replay-keys = R
shortcut-main = Résoudre ; dans Jouer, le bouton bleu
shortcut-main-keys = Ctrl+Entrée
shortcut-hint = Sudoku : coup de pouce ; crayon ou chiffre
shortcut-hint-keys = H ; Espace
help-keys = Sans souris : les flèches et Espace agissent sur le plateau, Ctrl+Entrée résout, F8 mène au bouton bleu, et F10 ouvre les menus. Maj+F1 donne tous les raccourcis.

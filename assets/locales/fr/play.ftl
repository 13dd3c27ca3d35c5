## Can this still be finished?

prospect-ask = Peut-on encore finir ?
prospect-yes = Oui, on peut encore finir
prospect-go-on = Le solveur a trouvé une suite. Continuez !
prospect-no = Non, on ne peut plus finir
prospect-hopeless = Ce plateau n’a aucune solution, quoi que l’on joue. Choisissez-en un autre dans « Préparer ».
prospect-closed = Annulez quelques coups, puis reposez la question.
prospect-spoilt = C’était encore possible { $count ->
    [one] avant votre dernier coup
   *[other] il y a { $count } coups
    }.
prospect-spoilt-at-most = C’était encore possible { $count ->
    [one] avant votre dernier coup
   *[other] il y a { $count } coups
    }, et peut-être après.
prospect-go-back = Revenir en arrière
prospect-unknown = Le solveur ne sait pas
prospect-too-long = Il n’a trouvé ni suite, ni preuve qu’il n’y en a pas. Jouez encore quelques coups, puis reposez la question.

## The Play view

play-not-here = Ce problème ne se joue pas à la main.
play-nothing-yet = Aucun coup n’a encore été joué.
play-mend-first = À corriger dans « Préparer »
played-position = Une position de votre partie

## Sudoku

play-your-turn = À vous de jouer
play-well-done = Bravo
sudoku-section-fill = Remplir la grille
sudoku-play-how = Choisissez une case, puis un chiffre.
sudoku-pen = Chiffre
sudoku-pencil = Note au crayon
sudoku-given-locked = Ce chiffre est donné, donc verrouillé. Il se modifie dans « Préparer ».
sudoku-play-left = Il reste { $count } { $count ->
    [one] case
   *[other] cases
    } à remplir.
sudoku-play-done = La grille est complète, et tout est juste.
sudoku-play-conflict = Une valeur est en double
sudoku-check = Vérifier
sudoku-check-sound = Aucune erreur pour l’instant
sudoku-check-not-marks = Les notes au crayon ne sont pas vérifiées.
sudoku-check-mistakes = { $count } { $count ->
    [one] erreur
   *[other] erreurs
    }
sudoku-check-framed = { $count ->
    [one] La valeur encadrée ne mène
   *[other] Les valeurs encadrées ne mènent
    } à aucune solution.
sudoku-check-unsolvable = Cette grille n’a pas de solution. Vérifiez-la dans « Préparer ».
sudoku-hint-reveal = Voir cette valeur
sudoku-hint-answer = En { $square }, il faut un { $value }.
sudoku-hint-hidden = Une seule place possible
sudoku-hint-naked = Un seul candidat
sudoku-hint-locked = Candidats verrouillés
sudoku-hint-pair = Une paire
sudoku-hint-trial = Pas de déduction simple
sudoku-clue-hidden = Dans { $unit }, en vert, le { $value } n’a plus qu’une place : les autres cases sont remplies, ou voient un { $value } surligné.
sudoku-clue-naked = Une seule valeur convient en { $square }, la case jaune : sa ligne, sa colonne et son bloc ont toutes les autres.
sudoku-clue-then-hidden = Le { $value } n’a donc plus qu’une place dans { $unit }, en vert.
sudoku-clue-then-naked = Il ne reste donc qu’un candidat en { $square }, la case jaune.
sudoku-hint-next = Et ensuite ?
sudoku-hint-step = { $step }/{ $steps } · { $name }
sudoku-finished = Tous les { $value } sont placés.
sudoku-mark-candidates = Candidats
sudoku-rub-out-marks = Gommer les notes
sudoku-no-marks = Il n’y a aucune note au crayon.
new-puzzle = Nouvelle grille
sudoku-mark-on-value = Cette case a déjà un chiffre. Effacez-le avant d’y mettre une note.
game-kept = Annuler ramène votre partie précédente. Elle est aussi dans Fichier › Versions remplacées.
game-why-longer = { $chose } Tous les coups perdaient. Pour résister plus longtemps, il fallait { $action }.
sudoku-clue-locked = Dans { $first }, le { $value } ne peut aller que dans les cases encadrées. On le barre donc ailleurs dans { $unit }.
sudoku-clue-pair = Les deux cases encadrées se partagent { $first } et { $second }. On les barre donc ailleurs dans { $unit }.
sudoku-clue-trial = La case jaune n’a que { $count } candidats. Essayez-en un, et revenez en arrière en cas d’impasse.

## Queens

section-how-to-play = Comment jouer
queens-play-how = Cliquez sur une case pour y poser une reine, et de nouveau pour la retirer. Vous pouvez aussi la faire glisser. Les points marquent les cases menacées.
queens-play-count = { $placed } { $placed ->
    [one] reine
   *[other] reines
    } sur { $size }
queens-play-done = Toutes les reines sont posées, et aucune n’en menace une autre.
queens-play-locked = Cette case est fixée ou bloquée. Elle se modifie dans « Préparer ».

## Knight

knight-play-how = Cliquez sur une case jaune, ou faites-y glisser le cavalier. Chacune indique combien de sauts resteront possibles. Au clavier : flèches et Espace.
knight-play-count = { $visited } { $visited ->
    [one] case
   *[other] cases
    } sur { $total }
knight-play-closed = Finir à un saut du départ.
knight-play-done = Le cavalier est passé par toutes les cases, une seule fois.
knight-play-stuck = { $square } n’a plus de sortie, après { $count }. Annulez quelques coups.
knight-play-visited = Le cavalier est déjà passé par { $square }. « Annuler le coup » défait un saut.
knight-play-blocked = { $square } est bloquée.
knight-play-no-jump = { $square } n’est pas à un saut de cavalier. Choisissez une case jaune.

## Hanoi

hanoi-play-how = Faites glisser un disque vers une autre tige, ou cliquez sur sa tige puis sur une autre. Les touches ← ↓ → désignent les trois tiges.
hanoi-play-count = { $made } { $made ->
    [one] coup
   *[other] coups
    }
hanoi-play-fewest = On peut y arriver en { $total } { $total ->
        [one] coup
       *[other] coups
    }.
hanoi-play-hint = Déplacez le disque du haut de la tige { $from } vers la tige { $to }. D’ici, le plus court chemin demande { $left } { $left ->
    [one] coup
   *[other] coups
    }.
hanoi-play-done = La tour est arrivée.

## Games

game-section-opponent = Jouer contre
game-against-computer = L’ordinateur
game-against-person = Une autre personne
game-no-computer = L’ordinateur ne joue pas.
game-level-easy = Débutant
game-level-medium = Moyen
game-level-strong = Fort
game-from-set-up = Position préparée
game-your-turn = À vous de jouer ({ $player })
game-ask-why = « Pourquoi ce coup ? » permet de remonter la partie, pour voir où elle s’est jouée.
game-why-chose = Coup { $number } : { $player } a choisi de { $action }.
game-why-best = { $chose } Aucun coup n’était meilleur.
game-why-best-seen = { $chose } En ne prévoyant { $count ->
        [one] qu’un coup
       *[other] que { $count } coups
    }, l’ordinateur n’a rien vu de mieux.
game-why-better = { $chose } Il valait mieux { $action }.
game-why-line = Suite prévue : { $line }
game-why-watch = Observer cette recherche
game-why-close = Revenir à la partie
game-why-earlier = Coup précédent
game-why-later = Coup suivant
play-not-allowed = Coup interdit
play-left-behind = Vos coups dans « Jouer » valaient pour le plateau d’avant. Ils reviendront avec lui si vous annulez.
queens-play-clash = Reines en prise
knight-play-dead-end = Impasse
knight-play-hide-exits = Masquer le nombre de sorties
prospect-ruled-out = Aucune suite de coups ne mène à une solution. { $advice }
sudoku-hint-mend-first = Corrigez d’abord, pour avoir un coup de pouce.
sudoku-check-erase = { $count ->
    [one] L’effacer
   *[other] Les effacer
    }
game-why-preferred = { $chose } L’ordinateur aurait préféré { $action }.
game-where-lost = Où ai-je perdu ?
game-turning-point = Après ce coup, c’était perdu
tictactoe-taken = Cette case est déjà prise.
connect4-full = Cette colonne est pleine.
game-watch-is-shallower = Ici, l’algorithme du cours ne voit qu’à { $depth } coups, moins loin que l’ordinateur. Ses valeurs et son meilleur coup peuvent donc différer.
tictactoe-how = Cliquez sur une case, ou tapez son numéro.
connect4-how = Cliquez sur une colonne, ou tapez son numéro.
nim-how = Un clic prend une allumette et toutes celles qui sont à sa droite.
tree-how = Cliquez sur l’un des nœuds situés juste sous le nœud bleu.
game-why-legend = Chaque étiquette dit ce que valait ce coup pour celui qui jouait. Cadre bleu : coup joué. Fond foncé : il n’y a pas mieux. Cercles numérotés : suite prévue. « Semble » : l’ordinateur n’a pas calculé jusqu’à la fin de la partie.
game-section-start = Partir de
game-begun-anew = Une nouvelle partie commence. « Annuler le coup » ramène à la précédente.
sudoku-play-keys = Espace passe des chiffres aux notes. H demande un coup de pouce.
game-section-legend = Légende

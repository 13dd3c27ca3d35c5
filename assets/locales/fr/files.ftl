## Asking for a path

dialog-looking = Lecture du disque…
dialog-open = Un sélecteur de fichiers est ouvert. Si vous ne le voyez pas, il est peut-être derrière cette fenêtre.
dialog-type = Saisir le chemin
dialog-abandoned = Ce sélecteur de fichiers avait été abandonné : rien n’a été fait avec { $file }. Recommencez depuis Ariane.
path = Chemin
path-no-dialog = Cet ordinateur n’a pas de sélecteur de fichiers. { $request }
path-nothing-chosen = Aucun fichier n’a été choisi. Si le sélecteur n’a pas fonctionné, vous pouvez saisir le chemin ici :
path-to-open = Saisissez le chemin du fichier à ouvrir :
path-to-save = Saisissez le chemin du fichier à écrire :
path-exists = Ce fichier existe déjà. Cliquez sur « Remplacer », ou saisissez un autre nom.
path-open = Ouvrir ce fichier
path-open-folder = Ouvrir ce dossier
path-save = Enregistrer ici
path-replace = Remplacer

## Work under way

task-restoring = Chargement de vos plateaux…
task-opening = Ouverture de { $file }…
task-pasting = Lecture du texte collé…
task-copying = Copie en cours…
task-saving = Enregistrement de { $file }…
task-exporting = Export de { $file }…
task-before-quitting = { $task } Ariane se fermera ensuite.
task-progress = Avancement
save-cancelled = L’enregistrement a été abandonné.

## What is kept from one start to the next

two-sentences = { $first } { $second }
lost-in-part = { $first } { $others ->
    [0] Le reste de ce fichier a été retrouvé.
    [one] Un autre élément l’est aussi. Le reste de ce fichier a été retrouvé.
   *[other] { $others } autres éléments le sont aussi. Le reste de ce fichier a été retrouvé.
    } L’original est gardé sous le nom { $file }.
lost-other-files = { $count ->
    [one] Un autre fichier abîmé est gardé
   *[other] { $count } autres fichiers abîmés sont gardés
    } dans le dossier d’Ariane.
lost-settings = Vos réglages n’ont pas pu être relus.
lost-lessons = Vos leçons n’ont pas pu être relues.
lost-end-of-lessons = Il manque la fin du fichier qui contient vos leçons.
lost-board = Votre dernier plateau ({ $problem }) n’a pas pu être relu.
lost-replaced-board = Une des versions remplacées n’a pas pu être relue.
lost-all-moves = Vos parties en cours ({ $problem }) n’ont pas pu être relues.
lost-setting = Le réglage « { $name } » est illisible.
lost-moves = Les coups joués sur un plateau ({ $problem }) sont illisibles.
lost-lesson = Une de vos leçons est illisible.
lost-in-lesson = Une partie de la leçon « { $title } » est illisible : { $cause }
lessons-recovered = { $count ->
    [0] Vous avez déjà toutes les leçons de ce fichier.
    [one] Une leçon a été récupérée : voir la page Leçons.
   *[other] { $count } leçons ont été récupérées : voir la page Leçons.
    }
other-window = Versions d’une autre fenêtre
other-window-boards = { $count ->
    [one] Une version non enregistrée, restée dans une autre fenêtre, vous attend
   *[other] { $count } versions non enregistrées, restées dans une autre fenêtre, vous attendent
    } dans Fichier › Versions d’une autre fenêtre.
quit-title = Quitter et perdre ce qui n’est pas enregistré ?
quit-stay = Ne pas quitter
quit-anyway = Quitter quand même

## Several files at once

several-files-replaced = Un onglet n’affiche qu’un fichier à la fois : le dernier ouvert. { $count ->
    [one] Ce fichier n’est donc pas à l’écran :
   *[other] Ces { $count } fichiers ne sont donc pas à l’écran :
    } { $files }
several-files-failed = { $count } fichiers n’ont pas pu être ouverts. Voici le premier. { $cause }
several-files-both = { $cause } { $replaced }

## A file that has changed on the disk

changed-followed = { $file } a été modifié en dehors de cette fenêtre. { $kind ->
    [lab] Le TP affiche la nouvelle version.
    [program] L’éditeur affiche la nouvelle version ; « Annuler » rétablit l’ancienne.
    [lesson] La leçon affiche la nouvelle version.
   *[board] Le plateau affiche la nouvelle version ; « Annuler » rétablit l’ancienne.
    }
changed-and-edited = { $file } a été modifié en dehors de cette fenêtre, et vous avez ici des modifications non enregistrées. Quelle version utiliser ?
changed-perhaps = { $file } diffère de { $kind ->
    [lab] ce TP
    [program] ce programme
    [lesson] cette leçon
   *[board] ce plateau
    }, et a peut-être été modifié en dehors de cette fenêtre. Quelle version utiliser ?
changed-unreadable = { $file } a été modifié en dehors de cette fenêtre, et ne s’ouvre plus ici : { $cause }
changed-correct-it = Vous pouvez corriger le fichier dans votre éditeur de texte : Ariane s’en apercevra. Si vous l’écrasez, une copie reste à côté.
changed-nothing-is-lost = Quel que soit votre choix, l’autre version est conservée.
changed-since-replaced = Vous avez récupéré cette version, mais { $file } en contient maintenant une autre. Laquelle utiliser ?
changed-gone = { $file } a été déplacé, renommé ou supprimé, ou son support est débranché. Le { $kind ->
    [lab] TP
    [program] programme
   *[board] plateau
    } est toujours là : enregistrez-le pour avoir de nouveau un fichier.
changed-to-another-problem = { $file } contient maintenant le plateau d’un autre problème : celui-ci n’est donc plus enregistré.
changed-reload = Recharger le fichier
changed-reload-help = Afficher le contenu actuel du fichier. Votre version sera dans Fichier › Versions remplacées.
changed-reloaded = Le fichier est rechargé. Votre version est dans Fichier › Versions remplacées.
changed-save-copy = Enregistrer une copie…
changed-save-copy-help = Enregistrer votre version sous un autre nom, sans toucher au fichier.
changed-overwrite = Écraser le fichier
changed-overwrite-help = Enregistrer votre version dans le fichier. Son contenu actuel sera dans Fichier › Versions remplacées ou, s’il est illisible, dans une copie à côté du fichier.
copy-suffix = copie
saved-over-version = { $file } est enregistré. Son ancien contenu est dans Fichier › Versions remplacées.
saved-over-unreadable = { $file } est enregistré. Son ancien contenu est gardé à côté, sous le nom { $copy }.
save-refused = Rien n’est enregistré : { $file } a changé depuis son ouverture ici. Choisissez quoi faire, juste au-dessus.

## Recently replaced

replaced-lesson = Leçon
replaced-untitled = { $kind }, sans titre
replaced-named = { $kind } : { $name }
replaced-with-moves = { $name }, partie en cours
replaced-with-words = { $name }, avec « { $words } »
replaced-with-scenes = { $name }, { $count } { $count ->
    [one] scène
   *[other] scènes
    }
moves-replaced = Vous aviez joué d’autres coups sur ce plateau. Ils sont gardés dans Fichier › Versions remplacées.
new-board-replaced = C’est un nouveau plateau. Le précédent est dans Fichier › Versions remplacées.
new-board-file-kept = C’est un nouveau plateau, sans titre. { $file } reste intact.
board-cropped = Ce qui dépassait du plateau réduit a été déplacé ou retiré. « Annuler » le rétablit.
age-now = à l’instant
age-minutes = il y a { $count } min
age-hours = il y a { $count } h
age-days = il y a { $count } { $count ->
    [one] jour
   *[other] jours
    }

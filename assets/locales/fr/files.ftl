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
path-exists = Ce fichier existe déjà. Remplacez-le, ou saisissez un autre nom :
path-open = Ouvrir ce fichier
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

## A file that has changed on the disk

changed-followed = { $file } a été modifié en dehors de cette fenêtre. Le plateau affiche la nouvelle version ; « Annuler » rétablit l’ancienne.
changed-and-edited = { $file } a été modifié en dehors de cette fenêtre, et vous avez ici des modifications non enregistrées. Quelle version garder ?
changed-perhaps = { $file } diffère de ce plateau, et a peut-être été modifié en dehors de cette fenêtre. Quelle version garder ?
changed-unreadable = { $file } a été modifié en dehors de cette fenêtre, et ne s’ouvre plus ici : { $cause }
changed-to-another-problem = il contient maintenant le plateau d’un autre problème.
changed-reload = Recharger le fichier
changed-reload-help = Afficher le contenu actuel du fichier. Votre version sera dans Fichier › Plateaux remplacés.
changed-reloaded = Le fichier est rechargé. Votre version est dans Fichier › Plateaux remplacés.
changed-save-copy = Enregistrer une copie…
changed-save-copy-help = Enregistrer ce plateau sous un autre nom, sans toucher au fichier.
changed-overwrite = Écraser le fichier
changed-overwrite-help = Enregistrer ce plateau dans le fichier. Si celui-ci contient un plateau lisible, il sera dans Fichier › Plateaux remplacés.
copy-suffix = copie
save-refused = Rien n’est enregistré : { $file } a été modifié en dehors de cette fenêtre. Choisissez quoi faire, au-dessus du plateau.

## Recently replaced

replaced-untitled = { $problem }, sans titre
replaced-named = { $problem } : { $name }
age-now = à l’instant
age-minutes = il y a { $count } min
age-hours = il y a { $count } h
age-days = il y a { $count } { $count ->
    [one] jour
   *[other] jours
    }

python-none = Python 3.8 ou plus récent est introuvable sur ce PC. Installez-le, ou indiquez à Ariane où il se trouve. Les exemples et tous les autres onglets fonctionnent sans lui.
python-not-there = { $path } ne se lance pas comme un Python.
python-too-old = { $path } est un Python { $version }. Il faut à Ariane la version 3.8 ou une plus récente.
python-cannot-start = Impossible de lancer { $path } : { $cause }
program-error-recording = L’enregistrement de cette exécution est illisible.
folder-empty = Il n’y a aucun fichier .py dans { $folder }.
folder-too-many = { $folder } contient { $count } programmes. On peut en vérifier au plus { $most } à la fois.
fault-crash-outside = Une erreur se produit à la ligne { $line }, en dehors de la fonction récursive.
harm-error = Message de Python : { $error }
limit-calls = Le programme a été arrêté après { $count } { $count ->
        [one] appel
       *[other] appels
    }.
limit-time = Le programme a été arrêté, son temps étant écoulé.
limit-output = Le programme a été arrêté après avoir affiché { $megabytes } Mo.
limit-memory = Le programme a été arrêté parce qu’il occupait plus de { $megabytes } Mo de mémoire.
limit-size = Le programme a été arrêté parce que ses variables sont trop grosses pour être enregistrées.
limit-stopped = Vous l’avez arrêté.
limit-so-far = Aucune erreur n’a été vue jusque-là, et ces appels peuvent être observés.
limit-no-call = Il n’avait fait aucun appel récursif. Cherchez une boucle sans fin, ou une fenêtre qui attend d’être fermée.
unknown-module = Il lui faut un module que ce Python n’a pas ({ $error }).
unknown-module-why = Installez ce module, ou choisissez un autre Python.
unknown-bad-call = L’appel que vous avez donné échoue : { $error }
unknown-stops = Le programme s’arrête à la ligne { $line } ({ $error }).
unknown-stops-input = Ce qu’il a reçu n’est peut-être pas ce qu’il attend.
unknown-python-2 = C’est du Python 2, que Python 3 ne peut pas exécuter.
unknown-python-2-why = Écrivez print(x) au lieu de print x, range au lieu de xrange, et input au lieu de raw_input.
unknown-syntax = Python ne comprend pas la ligne { $line }.
unknown-asks = Le programme demande : « { $question } »
unknown-waits = Le programme attend une réponse au clavier.
unknown-asks-why = Saisissez ses réponses dans « Réponses pour input() », puis relancez-le.
check-asks-why = Donnez chacune de ses réponses avec --input.
unknown-died = Python s’est arrêté d’un coup, avant la fin du programme.
unknown-never-called = Le fichier définit { $function }, mais ne l’appelle jamais.
unknown-never-called-why = Donnez un appel à faire, avec des valeurs à la place des noms : { $call }
unknown-no-such-function = Le fichier n’a pas de fonction nommée { $function }.
unknown-no-recursion = Aucune fonction de ce fichier ne s’appelle elle-même.
harm-error-with = Sur cette ligne, { $values }. Message de Python : { $error }

coups = 0

def hanoi(n, depart, arrivee):
    global coups
    if n == 0:
        return
    autre = 6 - depart - arrivee
    hanoi(n - 1, depart, autre)
    coups += 1
    print(f"Coup {coups} : disque {n} de la tige {depart} vers la tige {arrivee}")
    hanoi(n - 1, autre, arrivee)

hanoi(4, 1, 3)
print("Terminé en", coups, "coups")

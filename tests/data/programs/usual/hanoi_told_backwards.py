k = 0
def hanoi(n, depart, inter, arrivee):
    global k
    if n > 0:
        hanoi(n-1, depart, arrivee, inter)
        k += 1
        print("Déplacer vers", depart, "depuis", arrivee)
        hanoi(n-1, inter, depart, arrivee)
hanoi(3,"A","B","C")

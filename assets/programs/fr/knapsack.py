poids = [2, 2, 3]
valeurs = [3, 4, 5]
connus = {}

def mieux(i, place):
    # La meilleure valeur à partir de l'objet i.
    if i == len(poids):
        return 0
    if (i, place) not in connus:
        valeur = mieux(i + 1, place)
        if poids[i] <= place:
            reste = mieux(i + 1, place - poids[i])
            valeur = max(valeur, valeurs[i] + reste)
        connus[i, place] = valeur
    return connus[i, place]

print(mieux(0, 5))

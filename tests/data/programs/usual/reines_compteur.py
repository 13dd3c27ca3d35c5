n = 6
position = [-1] * n
nombre = 0
appels = 0

def compatible(ligne, colonne):
    for i in range(ligne):
        if position[i] == colonne or abs(position[i] - colonne) == ligne - i:
            return False
    return True

def placer(ligne):
    global nombre, appels
    appels += 1
    if ligne == n:
        nombre += 1
        print("Solution n°", nombre, ":", position)
    else:
        for colonne in range(n):
            if compatible(ligne, colonne):
                position[ligne] = colonne
                placer(ligne + 1)

placer(0)
print(nombre, "solutions trouvées en", appels, "appels")

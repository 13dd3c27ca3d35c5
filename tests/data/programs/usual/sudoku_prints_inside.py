TEXTE = "003020600900305001001806400008102900700000008006708200002609500800203009005010300"
grille = [[int(TEXTE[9 * i + j]) for j in range(9)] for i in range(9)]

def possible(y, x, n):
    for i in range(9):
        if grille[y][i] == n or grille[i][x] == n:
            return False
    for i in range(3):
        for j in range(3):
            if grille[y // 3 * 3 + i][x // 3 * 3 + j] == n:
                return False
    return True

def resoudre():
    for y in range(9):
        for x in range(9):
            if grille[y][x] == 0:
                for n in range(1, 10):
                    if possible(y, x, n):
                        grille[y][x] = n
                        resoudre()
                        grille[y][x] = 0
                return
    for ligne in grille:
        print(*ligne)

resoudre()

import numpy as np

def libre(E, i, j):
    n = len(E)
    return not (E[:, j].any() or np.diagonal(E, j - i).any() or np.diagonal(np.fliplr(E), n - 1 - j - i).any())

def reines(E, i, liste):
    if i == len(E):
        liste.append(E.copy())
        return
    for j in range(len(E)):
        if libre(E, i, j):
            E[i, j] = 1
            reines(E, i + 1, liste)
            E[i, j] = 0

L = []
reines(np.zeros((5, 5)), 0, L)
for E in L:
    print(E, "\n")
print(len(L))

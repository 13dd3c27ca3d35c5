def voisins(case, n, vus):
    i, j = case
    sauts = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
    return [(i + a, j + b) for a, b in sauts if 0 <= i + a < n and 0 <= j + b < n and (i + a, j + b) not in vus]

def cavalier(chemin, n):
    if len(chemin) == n * n:
        return True
    for case in sorted(voisins(chemin[-1], n, chemin), key=lambda c: len(voisins(c, n, chemin))):
        chemin.append(case)
        if cavalier(chemin, n):
            return True
        chemin.pop()
    return False

chemin = [(0, 0)]
print(cavalier(chemin, 8))
print(chemin)

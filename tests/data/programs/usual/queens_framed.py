def affiche(reines):
    n = len(reines)
    print("+" + "---+" * n)
    for c in reines:
        print("|" + "|".join(" R " if j == c else "   " for j in range(n)) + "|")
        print("+" + "---+" * n)

def cherche(reines, n):
    if len(reines) == n:
        return reines
    for c in range(n):
        if all(c != d and abs(c - d) != len(reines) - r for r, d in enumerate(reines)):
            trouve = cherche(reines + [c], n)
            if trouve is not None:
                return trouve
    return None

solution = cherche([], 8)
if solution is None:
    print("Pas de solution")
else:
    print("Voici une solution :", solution)
    affiche(solution)

def uplets(valeurs, p):
    if p == 0:
        return [()]
    return [t + (v,) for t in uplets(valeurs, p - 1) for v in valeurs]

resultat = uplets("abc", 3)
print(len(resultat))
print(resultat)

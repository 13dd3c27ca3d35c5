def ok(t, c):
    return all(x != c and abs(x-c) != len(t)-i for i, x in enumerate(t))
def compte(n, t):
    if len(t) == n:
        return 1
    return sum(compte(n, t+[c]) for c in range(n) if ok(t, c))
nb = 0
compte(6, [])
print("Nombre de solutions :", nb)

def ok(t, c):
    return all(x != c and abs(x-c) != len(t)-i for i, x in enumerate(t))
nb = 0
def place(n, t):
    if len(t) == n:
        print(t)
        nb = 1
    else:
        for c in range(n):
            if ok(t, c): place(n, t+[c])
place(6, [])
print("Nombre de solutions :", nb)

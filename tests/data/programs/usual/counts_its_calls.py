def ok(t, c):
    return all(x != c and abs(x-c) != len(t)-i for i, x in enumerate(t))
nb = 0
def place(n, t):
    global nb
    nb += 1
    if len(t) == n:
        print(t)
    else:
        for c in range(n):
            if ok(t, c): place(n, t+[c])
place(6, [])
print("Nombre de solutions :", nb)

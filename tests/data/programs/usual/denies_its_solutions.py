def ok(t, c):
    return all(x != c and abs(x-c) != len(t)-i for i, x in enumerate(t))
def place(n, t):
    if len(t) == n:
        print(t)
        return
    for c in range(n):
        if ok(t, c): place(n, t+[c])
if not place(6, []):
    print("Pas de solution")

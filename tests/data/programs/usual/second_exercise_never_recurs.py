def ok(t, c):
    return all(x != c and abs(x-c) != len(t)-i for i, x in enumerate(t))
def reines(n, t):
    if len(t) == n:
        return [t]
    r = []
    for c in range(n):
        if ok(t, c):
            r += reines(n, t+[c])
    return r
def hanoi(n, a, b, c):
    if n > 0:
        print(a, "->", c)
    else:
        hanoi(n-1, a, c, b)
        hanoi(n-1, b, a, c)
print(reines(6, []))
hanoi(3,"A","B","C")

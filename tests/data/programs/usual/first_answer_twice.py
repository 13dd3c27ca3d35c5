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
a = reines(4, [])
print(a)
b = reines(6, [])
print(a)

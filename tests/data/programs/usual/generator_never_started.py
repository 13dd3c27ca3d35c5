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
def perms(l):
    if l == []: yield []
    for i in range(len(l)):
        for p in perms(l[:i]+l[i+1:]): yield [l[i]]+p
print(reines(6, []))
print(perms([1,2,3]))

permutations = []

def prolonger(t, n):
    if len(t) == n:
        permutations.append(t[:])
        return
    for v in range(1, n + 1):
        if v not in t:
            t.append(v)
            prolonger(t, n)
            t.pop()

prolonger([], 3)
print(permutations)

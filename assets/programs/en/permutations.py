permutations = []

def extend(t, n):
    if len(t) == n:
        permutations.append(t[:])
        return
    for v in range(1, n + 1):
        if v not in t:
            t.append(v)
            extend(t, n)
            t.pop()

extend([], 3)
print(permutations)

def permutations(n):
    found, current, used = [], [], [False] * (n + 1)

    def extend():
        if len(current) == n:
            found.append(current[:])
            return
        for v in range(1, n + 1):
            if not used[v]:
                used[v] = True
                current.append(v)
                extend()
                current.pop()
                used[v] = False

    extend()
    return found

for p in permutations(4):
    print(*p)

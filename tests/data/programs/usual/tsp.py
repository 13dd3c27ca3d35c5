D = [[0, 2, 9, 10], [1, 0, 6, 4], [15, 7, 0, 8], [6, 3, 12, 0]]
best = [None, 999]

def permutations(path, rest):
    if not rest:
        cost = sum(D[a][b] for a, b in zip(path, path[1:] + path[:1]))
        if cost < best[1]:
            best[:] = [path, cost]
            print(path + path[:1], cost)
    for i, x in enumerate(rest):
        permutations(path + [x], rest[:i] + rest[i + 1:])

permutations([], [0, 1, 2, 3])
print(best)

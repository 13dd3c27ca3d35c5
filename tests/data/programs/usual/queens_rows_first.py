def queens(k, n):
    if k == 0:
        return [[]]
    return [sol + [c] for sol in queens(k - 1, n) for c in range(n)
            if all(c != d and abs(c - d) != len(sol) - r for r, d in enumerate(sol))]

for sol in queens(6, 6):
    print(sol)

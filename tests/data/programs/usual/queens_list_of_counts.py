def queens(n, cols=()):
    if len(cols) == n:
        return 1
    return sum(queens(n, cols + (c,)) for c in range(n)
               if all(c != d and abs(c - d) != len(cols) - r for r, d in enumerate(cols)))

print([queens(n) for n in range(4, 8)])

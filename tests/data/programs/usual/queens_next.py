def queens(n, cols=()):
    if len(cols) == n:
        yield cols
    for c in range(n):
        if all(c != d and abs(c - d) != len(cols) - r for r, d in enumerate(cols)):
            yield from queens(n, cols + (c,))

first = next(queens(8))
print(" ".join(chr(97 + c) + str(r + 1) for r, c in enumerate(first)))

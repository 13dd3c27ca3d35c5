def queens(n, cols):
    if len(cols) == n:
        return [cols]
    found = []
    for c in range(n):
        if all(c != d and abs(c - d) != len(cols) - r for r, d in enumerate(cols)):
            found += queens(n, cols + [c])
    return found

assert queens(3, []) == []
assert queens(4, []) == [[1, 3, 0, 2], [2, 0, 3, 1]]
assert len(queens(6, [])) == 4
print("All tests passed")

def attacks(a, b):
    return a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])

def place_queens(n, queens):
    if len(queens) == n:
        yield list(queens)
        return
    for y in range(n):
        square = (len(queens), y)
        if not any(attacks(square, q) for q in queens):
            queens.append(square)
            yield from place_queens(n, queens)
            queens.pop()

solutions = list(place_queens(6, []))
print("There are", len(solutions), "solutions. The first is", solutions[0])

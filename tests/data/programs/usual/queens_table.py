def count_queens(n, placed):
    row = len(placed)
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if all(col != c and abs(col - c) != row - r for r, c in enumerate(placed)):
            total += count_queens(n, placed + [col])
    return total

for size in range(1, 8):
    print(size, count_queens(size, []))

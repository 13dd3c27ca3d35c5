ROWS, COLS = 3, 4

def knight_tours(seen, r, c, length):
    if length == ROWS * COLS:
        return 1
    seen[r][c] = True
    total = 0
    for dr, dc in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
        if 0 <= r + dr < ROWS and 0 <= c + dc < COLS and not seen[r + dr][c + dc]:
            total += knight_tours(seen, r + dr, c + dc, length + 1)
    seen[r][c] = False
    return total

print(knight_tours([[False] * COLS for _ in range(ROWS)], 0, 0, 1), "tours")

import random
random.seed(4)
g = [[0] * 9 for _ in range(9)]

def fill_sudoku(k):
    if k == 81:
        return True
    r, c = divmod(k, 9)
    for d in random.sample(range(1, 10), 9):
        if all(d not in (g[r][i], g[i][c], g[r - r % 3 + i // 3][c - c % 3 + i % 3]) for i in range(9)):
            g[r][c] = d
            if fill_sudoku(k + 1):
                return True
            g[r][c] = 0
    return False

fill_sudoku(0)
for k in random.sample(range(81), 40):
    g[k // 9][k % 9] = 0
for row in g:
    print(row)

g = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 2]]

def sudoku_rows_ok(i):
    return i == 4 or (len(set(g[i])) == 4 and sudoku_rows_ok(i + 1))

print(sudoku_rows_ok(0))

board = [
    [7, 8, 0, 4, 0, 0, 1, 2, 0],
    [6, 0, 0, 0, 7, 5, 0, 0, 9],
    [0, 0, 0, 6, 0, 1, 0, 7, 8],
    [0, 0, 7, 0, 4, 0, 2, 6, 0],
    [0, 0, 1, 0, 5, 0, 9, 3, 0],
    [9, 0, 4, 0, 6, 0, 0, 0, 5],
    [0, 7, 0, 3, 0, 0, 0, 1, 2],
    [1, 2, 0, 0, 0, 7, 4, 0, 0],
    [0, 4, 9, 2, 0, 6, 0, 0, 7],
]

def find_empty(bo):
    for i in range(9):
        for j in range(9):
            if bo[i][j] == 0:
                return i, j
    return None

def valid(bo, num, row, col):
    for k in range(9):
        if bo[row][k] == num or bo[k][col] == num:
            return False
    top, left = row // 3 * 3, col // 3 * 3
    for i in range(top, top + 3):
        for j in range(left, left + 3):
            if bo[i][j] == num:
                return False
    return True

def solve(bo):
    empty = find_empty(bo)
    if not empty:
        return True
    row, col = empty
    for num in range(1, 10):
        if valid(bo, num, row, col):
            bo[row][col] = num
            if solve(bo):
                return True
            bo[row][col] = 0
    return False

def show(bo):
    for i in range(9):
        if i % 3 == 0 and i != 0:
            print("- - - - - - - - - - -")
        for j in range(9):
            if j % 3 == 0 and j != 0:
                print("| ", end="")
            print(bo[i][j] if bo[i][j] else ".", end=" ")
        print()

show(board)
solve(board)
print("___________________")
show(board)

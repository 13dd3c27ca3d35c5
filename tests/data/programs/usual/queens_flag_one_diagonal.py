n = 6
column = [-1] * n
found = False

def fits(row, c):
    return all(column[r] != c and column[r] - c != row - r for r in range(row))

def queens(row):
    global found
    if row == n:
        found = True
        return
    for c in range(n):
        if fits(row, c):
            column[row] = c
            queens(row + 1)
            if found:
                return

queens(0)
print(found, column)

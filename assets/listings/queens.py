n = $n$
queens = []
§ edited
fixed = $fixed$
blocked = $blocked$


def candidates(line):
    return range(n) if fixed[line] < 0 else [fixed[line]]
§ rows filter


def is_safe(row, column):
    for r in range(row):
        c = queens[r]
        if c == column or abs(c - column) == row - r:
            return False
    return True  §bare
    return (row, column) not in blocked  §edited


@counted
def place(row):  §>call
    if row == n:
§ rows
        report(*queens)  §>solution
        return
    for column in range(n):  §bare
    for column in candidates(row):  §edited
        if is_safe(row, column):  §>refuse
            queens.append(column)
            place(row + 1)
            queens.pop()  §>return
§ filter
        if all(is_safe(r, queens[r]) for r in range(n)):  §>dead_end
            report(*queens)  §>solution
        return
    for column in range(n):  §bare
    for column in candidates(row):  §edited
        if (row, column) in blocked:  §edited >refuse
            continue  §edited
        queens.append(column)
        place(row + 1)
        queens.pop()  §>return
§ columns
in_row = [False] * n
in_sum = [False] * (2 * n - 1)
in_diff = [False] * (2 * n - 1)


def is_safe(i, j):
    if (i, j) in blocked:  §edited
        return False  §edited
    return not (in_row[i] or in_sum[i + j] or in_diff[i - j + n - 1])


def mark(i, j, taken):
    in_row[i] = in_sum[i + j] = in_diff[i - j + n - 1] = taken


@counted
def place(column):  §>call
    if column == n:
        report(*queens)  §>solution
        return
    for row in range(n):  §bare
    for row in candidates(column):  §edited
        if is_safe(row, column):  §>refuse
            queens.append(row)
            mark(row, column, True)
            place(column + 1)
            mark(row, column, False)  §>return
            queens.pop()
§


place(0)
finish()

height, width = $height$, $width$  # of a box
n = height * width
grid = $grid$
cells = [(r, c) for r in range(n) for c in range(n)]  §rows fewest propagate
cells = [(r, c) for c in range(n) for r in range(n)]  §columns
empty = [(r, c) for r, c in cells if grid[r][c] == 0]


def show():
    symbols = ".123456789ABCDEFGHIJKLMNOP"
    report("".join(symbols[v] for row in grid for v in row))
§ rows fewest propagate


def box(r, c):
    top, left = r - r % height, c - c % width
    return [(top + i // width, left + i % width) for i in range(n)]


def fits(r, c, v):
    return (v not in grid[r]
            and all(row[c] != v for row in grid)
            and all(grid[i][j] != v for i, j in box(r, c)))
§ columns


def box(r, c):
    return r // height * height + c // width


in_row, in_col, in_box = (
    [[False] * (n + 1) for _ in range(n)] for _ in range(3))


def mark(r, c, v, taken):
    in_row[r][v] = in_col[c][v] = in_box[box(r, c)][v] = taken


def fits(r, c, v):
    return not (in_row[r][v] or in_col[c][v] or in_box[box(r, c)][v])


for r, c in cells:
    mark(r, c, grid[r][c], True)
§ rows columns


@counted
def solve(k):  §>call
    if k == len(empty):
        show()  §>solution
        return
    r, c = empty[k]
    for v in range(1, n + 1):
        if fits(r, c, v):  §>refuse
            grid[r][c] = v
            mark(r, c, v, True)  §columns
            solve(k + 1)
            mark(r, c, v, False)  §columns
            grid[r][c] = 0  §>return


solve(0)
§ fewest propagate


def candidates(r, c):
    return [v for v in range(1, n + 1) if fits(r, c, v)]


def tightest():
    left = [(r, c) for r, c in empty if grid[r][c] == 0]
    return min(left, key=lambda s: len(candidates(*s)), default=None)
§ propagate


units = ([[(r, c) for c in range(n)] for r in range(n)]
         + [[(r, c) for r in range(n)] for c in range(n)]
         + [box(b - b % height, b % height * width) for b in range(n)])


def single():
    cell = tightest()
    if cell is None or not candidates(*cell):
        return None
    if len(candidates(*cell)) == 1:
        return *cell, candidates(*cell)[0]
    for unit in units:
        for v in range(1, n + 1):
            places = [(r, c) for r, c in unit
                      if grid[r][c] == 0 and fits(r, c, v)]
            if len(places) == 1:
                return *places[0], v
§ fewest propagate


@counted
def solve():  §>call
§ propagate
    deduced = []
    while found := single():
        r, c, v = found
        grid[r][c] = v  §>deduce
        deduced.append((r, c))
§ fewest propagate
    cell = tightest()
    if cell is None:
        show()  §>solution
    else:
        r, c = cell
        for v in candidates(r, c):  §>dead_end
            grid[r][c] = v
            solve()
            grid[r][c] = 0  §>return
    for r, c in deduced:  §propagate
        grid[r][c] = 0  §propagate


solve()
§
finish()

height, width = $height$, $width$  # of a box  §en
hauteur, largeur = $height$, $width$  # d'un bloc  §fr
n = height * width
grid = $grid$
cells = [(i, j) for i in range(n) for j in range(n)]  §rows fewest propagate
cells = [(i, j) for j in range(n) for i in range(n)]  §columns
empty = [(i, j) for i, j in cells if grid[i][j] == 0]

def show(grid):
    for values in grid:
        print(*values)
    print()

def box_of(i, j):
    return i // height * height + j // width
§ rows fewest propagate

def block(b):
    i, j = b // height * height, b % height * width
    return [(i + k // width, j + k % width) for k in range(n)]

def possible(i, j, k):
    return (k not in grid[i]
            and all(grid[x][j] != k for x in range(n))
            and all(grid[x][y] != k for x, y in block(box_of(i, j))))
§ columns

# row[i][k] is True if k is present in row i, and so on.  §en
# ligne[i][k] vaut True si k est présent dans la ligne i, etc.  §fr
row = [[False] * (n + 1) for _ in range(n)]
col = [[False] * (n + 1) for _ in range(n)]
box = [[False] * (n + 1) for _ in range(n)]

def mark(i, j, k, value):
    row[i][k] = col[j][k] = box[box_of(i, j)][k] = value

def possible(i, j, k):
    return not (row[i][k] or col[j][k] or box[box_of(i, j)][k])

for i, j in cells:
    mark(i, j, grid[i][j], True)
§ rows columns

def solve(p):  §>enter
    if p == len(empty):  §>base
        show(grid)  §>solution
        return True  §first >solution
        return  §all >leave
    i, j = empty[p]  §>choose
    for k in range(1, n + 1):  §>loop
        if possible(i, j, k):  §>test
            grid[i][j] = k  §>call
            mark(i, j, k, True)  §columns >call
            solve(p + 1)  §all >call >resume
            if solve(p + 1):  §first >call >resume
                return True  §first >relay
            mark(i, j, k, False)  §columns >resume
            grid[i][j] = 0  §>resume
    return False  §first >exhausted

solve(0)
§ fewest propagate

def is_full(grid):
    return all(grid[i][j] != 0 for i, j in empty)

def candidates(i, j):
    return [k for k in range(1, n + 1) if possible(i, j, k)]

# The empty cell with the fewest candidates: the first, on a tie.  §en
# La case vide qui a le moins de candidats : la première, à égalité.  §fr
def fewest():
    rest = [(i, j) for i, j in empty if grid[i][j] == 0]
    return min(rest, key=lambda cell: len(candidates(*cell)))
§ propagate

units = ([[(i, j) for j in range(n)] for i in range(n)]
         + [[(i, j) for i in range(n)] for j in range(n)]
         + [block(b) for b in range(n)])

# A cell with one candidate, or a value with one place in a unit.  §en
# Une case à un seul candidat, ou une valeur à une seule place.  §fr
def forced():
    if is_full(grid):
        return None
    i, j = fewest()
    values = candidates(i, j)
    if len(values) <= 1:
        return (i, j, values[0]) if values else None
    for unit in units:
        for k in range(1, n + 1):
            places = [(i, j, k) for i, j in unit
                      if grid[i][j] == 0 and possible(i, j, k)]
            if len(places) == 1:
                return places[0]

def deduce():
    deduced = []
    while forced():
        i, j, k = forced()
        grid[i][j] = k
        deduced.append((i, j))
    return deduced

def erase(deduced):
    for i, j in deduced:
        grid[i][j] = 0
§ fewest propagate

def solve(p):  §>enter
    deduced = deduce()  §propagate >base >deduce
    if is_full(grid):  §>base
        show(grid)  §>solution
        return True  §first >solution
        erase(deduced)  §all+propagate >leave
        return  §all >leave
    i, j = fewest()  §>choose
    for k in candidates(i, j):  §>loop
        grid[i][j] = k  §>call
        solve(p + 1)  §all >call >resume
        if solve(p + 1):  §first >call >resume
            return True  §first >relay
        grid[i][j] = 0  §>resume
    erase(deduced)  §propagate >exhausted
    return False  §first >exhausted

solve(0)

§ deep
import sys
sys.setrecursionlimit(20000)

§
rows, columns = $rows$, $columns$
start = $start$
blocked = $blocked$  §edited
N = rows * columns  §bare
N = rows * columns - len(blocked)  §edited
dir = [(-1, -2), (-2, -1), (-2, 1), (-1, 2),
       (1, 2), (2, 1), (2, -1), (1, -2)]

# 0 on a free square, -1 on a border two squares wide. Indices -1  §en
# and -2 count from the end, so one border serves both sides.  §en
# 0 sur une case libre, -1 sur une bordure de deux cases. Les indices  §fr
# -1 et -2 partent de la fin : la même bordure sert des deux côtés.  §fr
grid = [[0] * columns + [-1, -1] for _ in range(rows)]
grid += [[-1] * (columns + 2) for _ in range(2)]
for x, y in blocked:  §edited
    grid[x][y] = -1  §edited
grid[start[0]][start[1]] = 1
path = [start] * N
§ closed

def is_closed(path):
    x, y = path[-1]
    return (x - start[0], y - start[1]) in dir
§ greedy warnsdorff

def exits(cell):
    i, j = cell
    cells = [(i + di, j + dj) for di, dj in dir]
    return [(x, y) for x, y in cells if grid[x][y] == 0]

def best_first(i, j):
    cells = reversed(exits((i, j)))
    return sorted(cells, key=lambda cell: len(exits(cell)))
§

def explore(k):  §>enter
    if k == N:  §>base
§ open
        print(path)  §>solution
        return True  §first greedy >solution
        return  §all+plain all+warnsdorff >leave
§ closed
        if is_closed(path):  §>leaf
            print(path)  §>solution
            return True  §first greedy >solution
        return False  §first+plain first+warnsdorff >leave
        return False  §greedy >rejected
        return  §all+plain all+warnsdorff >leave
§
    i, j = path[k - 1]  §>choose
§ plain
    for di, dj in dir:  §>loop
        x, y = i + di, j + dj  §>test
        if grid[x][y] == 0:  §>test
            grid[x][y] = k + 1  §>call
            path[k] = (x, y)  §>call
            explore(k + 1)  §all >call >resume
            if explore(k + 1):  §first >call >resume
                return True  §first >relay
            grid[x][y] = 0  §>resume
    return False  §first >exhausted
§ greedy warnsdorff
    # Fewest exits first.  §en
    # On a tie, the last jump of dir.  §en
    # Le moins de sorties d'abord.  §fr
    # À égalité, le dernier saut de dir.  §fr
§ warnsdorff
    for x, y in best_first(i, j):  §>loop
        grid[x][y] = k + 1  §>call
        path[k] = (x, y)  §>call
        explore(k + 1)  §all >call >resume
        if explore(k + 1):  §first >call >resume
            return True  §first >relay
        grid[x][y] = 0  §>resume
    return False  §first >exhausted
§ greedy
    cells = best_first(i, j)  §>choose
    if cells == []:  §>choose
        return False  §>no_candidate
    x, y = cells[0]  §>call
    grid[x][y] = k + 1  §>call
    path[k] = (x, y)  §>call
    return explore(k + 1)  §>call
§

explore(1)

rows, columns = $rows$, $columns$
start = $start$
blocked = $blocked$
JUMPS = [(-1, -2), (-2, -1), (-2, 1), (-1, 2),
         (1, 2), (2, 1), (2, -1), (1, -2)]

# 0 on a free square, -1 on a border two squares wide.
board = {(r, c): -1 for r in range(-2, rows + 2)
         for c in range(-2, columns + 2)}
squares = [(r, c) for r in range(rows) for c in range(columns)
           if (r, c) not in blocked]
for square in squares:
    board[square] = 0
§ closed


def is_closed(r, c):
    return abs(r - start[0]) * abs(c - start[1]) == 2
§ greedy warnsdorff


def exits(square):
    r, c = square
    around = [(r + dr, c + dc) for dr, dc in JUMPS]
    return [s for s in around if board[s] == 0]


def by_preference(r, c):
    # Fewest exits first; the last jump wins a tie.
    return sorted(reversed(exits((r, c))),
                  key=lambda s: len(exits(s)))
§


@counted
def visit(r, c, number):  §>call
    board[r, c] = number
    if number == len(squares):
        report(*sorted(squares, key=board.get))  §open >solution
        if is_closed(r, c):  §closed >dead_end
            report(*sorted(squares, key=board.get))  §closed >solution
§ plain
    else:
        for dr, dc in JUMPS:
            if board[r + dr, c + dc] == 0:  §>refuse
                visit(r + dr, c + dc, number + 1)
                board[r + dr, c + dc] = 0  §>return
§ warnsdorff
    else:
        for square in by_preference(r, c):  §>dead_end
            visit(*square, number + 1)
            board[square] = 0  §>return
§ greedy
    elif exits((r, c)):  §>dead_end
        visit(*by_preference(r, c)[0], number + 1)
§


visit(*start, 1)
finish()

INFINITY = float("inf")
§ grid
# 1 for MAX, -1 for MIN, 0 for an empty cell.
board = $board$
size, divisor = 3, 10  §tictactoe
size, divisor = 4, 1000  §connect4
cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
lines = [[(r + i * dr, c + i * dc) for i in range(size)]
         for r, c in cells
         for dr, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]
         if (r + (size - 1) * dr, c + (size - 1) * dc) in cells]


def winner():
    for line in lines:
        total = sum(board[r][c] for r, c in line)
        if abs(total) == size:
            return total // size
    return 0
§ tictactoe


def moves():
    empty = [3 * r + c + 1 for r, c in cells if board[r][c] == 0]
    return [] if winner() else empty


def play(move, is_max):
    board[(move - 1) // 3][(move - 1) % 3] = 1 if is_max else -1


def take_back(move):
    board[(move - 1) // 3][(move - 1) % 3] = 0


def points(side):
    return sum(all(board[r][c] != -side for r, c in line) for line in lines)
§ connect4


def moves():
    return [] if winner() else [c + 1 for c in range(7) if board[0][c] == 0]


def room(move):
    return sum(row[move - 1] == 0 for row in board)


def play(move, is_max):
    board[room(move) - 1][move - 1] = 1 if is_max else -1


def take_back(move):
    board[room(move)][move - 1] = 0


def points(side):
    return sum(board[r][c] == side for line in lines for r, c in line)
§ grid


def worth(is_max):
    return (points(1) - points(-1)) / divisor if moves() else winner()
§ nim
heaps = $heaps$


def moves():
    return [(heap, taken) for heap, size in enumerate(heaps)
            for taken in range(1, size + 1)]


def play(move, is_max):
    heaps[move[0]] -= move[1]


def take_back(move):
    heaps[move[0]] += move[1]


def worth(is_max):
    return 0 if moves() else -1 if is_max else 1
§ tree
tree = $tree$
path = [tree]


def moves():
    return range(len(path[-1])) if isinstance(path[-1], list) else []


def play(move, is_max):
    path.append(path[-1][move])


def take_back(move):
    path.pop()


def worth(is_max):
    return path[-1]
§


@counted
def minimax(depth, is_max):  §minimax >call
def minimax(depth, is_max, alpha, beta):  §alphabeta >call
    if depth == 0 or not moves():
        return worth(is_max), None  §>leaf
    best = -INFINITY if is_max else INFINITY
    for move in moves():
        play(move, is_max)
        value, _ = minimax(depth - 1, not is_max)  §minimax
        value, _ = minimax(depth - 1, not is_max, alpha, beta)  §alphabeta
        take_back(move)
        if value > best if is_max else value < best:  §>return
            best, best_move = value, move
§ alphabeta
        if is_max:
            alpha = max(alpha, best)
        else:
            beta = min(beta, best)
        if alpha >= beta:  §>cut
            break
§
    return best, best_move  §>value


# A depth of -1 never reaches 0: there is no limit.
depth, is_max = $depth$, True  §max-first
depth, is_max = $depth$, False  §min-first
value, move = minimax(depth, is_max)  §minimax
value, move = minimax(depth, is_max, -INFINITY, INFINITY)  §alphabeta
report(f"{value:.9g}", move)  §>solution
finish()

from math import inf

§ grid
# 1 for MAX, -1 for MIN, 0 for an empty cell.  §en
# 1 pour MAX, -1 pour MIN, 0 pour une case vide.  §fr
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

def evaluate(is_max):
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

def evaluate(is_max):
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

def evaluate(is_max):
    return path[-1]
§

def better(v, m, is_max):
    return v > m if is_max else v < m

limit = $depth$  §limited
choice = {}  # choice[p] is the best move at depth p  §en
choix = {}  # choix[p] est le meilleur coup à la profondeur p  §fr

def minimax(p, is_max):  §minimax >enter
def minimax(p, is_max, alpha, beta):  §alphabeta >enter
    if p == limit or not moves():  §limited >base
    if not moves():  §unlimited >base
        return evaluate(is_max)  §>leaf
    m = -inf if is_max else inf  §>choose
    for move in moves():  §>loop
        play(move, is_max)  §>call
        v = minimax(p + 1, not is_max)  §minimax >call >resume
        v = minimax(p + 1, not is_max, alpha, beta)  §alphabeta >call >resume
        take_back(move)  §>resume
        if better(v, m, is_max):  §>resume
            m, choice[p] = v, move  §>better
§ alphabeta
        if is_max:  §>resume
            alpha = max(alpha, m)  §>raise_alpha
        else:
            beta = min(beta, m)  §>lower_beta
        if alpha >= beta:  §>check
            break  §>cut
§
    return m  §>value

v = minimax(0, True)  §minimax+max-first
v = minimax(0, False)  §minimax+min-first
v = minimax(0, True, -inf, inf)  §alphabeta+max-first
v = minimax(0, False, -inf, inf)  §alphabeta+min-first
print(f"{v:.9g}", choice.get(0))

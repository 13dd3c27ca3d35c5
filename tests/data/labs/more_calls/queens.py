import random

random.seed(1)
for _ in range(300):
    n = random.randint(1, 6)
    share = random.choice([0.1, 0.5])
    board = [[int(random.random() < share) for _ in range(n)] for _ in range(n)]
    i, j = random.randrange(n), random.randrange(n)
    row_sum(board, i), column_sum(board, j), diagonal_sums(board, i, j), is_free(board, i, j)
for n in range(2, 7):
    for j in range(n):
        for search in (count_queens, place_queens):
            search([[int(i == 0 and k == j) for k in range(n)] for i in range(n)], 1)

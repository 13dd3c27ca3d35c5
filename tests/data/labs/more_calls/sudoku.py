import random

random.seed(1)
for _ in range(25):
    digits = [0, *random.sample(range(1, 10), 9)]
    holes = random.sample(range(81), random.randint(1, 42))
    grid = [0 if k in holes else digits[full[k]] for k in range(81)]
    all_solutions(grid[:]), first_solution(grid[:]), first_empty(grid)
    for k in holes[:8]:
        candidates(grid, k)

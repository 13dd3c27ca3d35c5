import random

random.seed(1)
for n in range(7):
    count_moves(3 * n)
    hanoi(n, *random.sample(range(3), 3))
    permutations(random.sample(range(10), min(n, 5)))
    insertions(0, random.sample(range(10), n))
for length in range(5):
    for k in range(1, 5):
        tuples(length, k)

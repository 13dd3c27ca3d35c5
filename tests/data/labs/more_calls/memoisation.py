import random

random.seed(1)
for n in range(25):
    fibonacci(n)
for _ in range(150):
    change(random.randint(0, 20), (1, *sorted(random.sample(range(2, 12), random.randint(0, 3)))))
    things = tuple((random.randint(1, 6), random.randint(1, 9)) for _ in range(random.randint(0, 6)))
    knapsack(things, random.randint(0, 15))

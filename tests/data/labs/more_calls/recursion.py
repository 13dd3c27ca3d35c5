import random

random.seed(1)
for n in range(30):
    factorial(n)
    power(random.randint(-5, 5), n)
for _ in range(300):
    items = sorted(random.sample(range(-5, 15), random.randint(0, 12)))
    start, end = sorted(random.randint(0, len(items)) for _ in range(2))
    search(items, random.randint(-6, 15), start, end)
    merge_sort([random.randint(-4, 9) for _ in range(random.randint(0, 12))])
    merge(items, sorted(random.choices(range(12), k=random.randint(0, 6))))

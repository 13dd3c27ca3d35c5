import random

def random_permutation(items):
    if not items:
        return []
    i = random.randrange(len(items))
    return [items[i]] + random_permutation(items[:i] + items[i + 1:])

print(random_permutation([1, 2, 3, 4, 5]))

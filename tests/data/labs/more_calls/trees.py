import random

random.seed(1)
for _ in range(100):
    tree = None
    for x in random.choices(range(-6, 12), k=random.randint(0, 12)):
        contains(tree, x)
        tree = insert(tree, x)
    size(tree), height(tree), in_order(tree), mirror(tree)

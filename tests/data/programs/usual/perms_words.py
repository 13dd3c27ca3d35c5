def perms(items):
    if not items:
        yield []
    for i, x in enumerate(items):
        for rest in perms(items[:i] + items[i + 1:]):
            yield [x] + rest

for order in perms(["Ana", "Bob", "Chloé"]):
    print(", ".join(order))

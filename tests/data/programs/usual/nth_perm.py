def nth_permutation(items, rank):
    if not items:
        return []
    import math
    i, rest = divmod(rank, math.factorial(len(items) - 1))
    return [items[i]] + nth_permutation(items[:i] + items[i + 1:], rest)

print(nth_permutation([1, 2, 3, 4], 4))

def count_permutations(n, k):
    if k == 0:
        return 1
    return n * count_permutations(n - 1, k - 1)

print(count_permutations(5, 2))

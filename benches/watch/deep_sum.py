import sys

sys.setrecursionlimit(20_000)


def total(n):
    return n + total(n - 1) if n > 0 else 0


print(total(10_000))

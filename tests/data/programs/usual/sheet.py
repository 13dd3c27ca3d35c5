def hanoi(n, a, b, c):
    if n > 0:
        hanoi(n - 1, a, c, b)
        print(a, "->", c)
        hanoi(n - 1, b, a, c)

def permutations(debut, reste):
    if not reste:
        print(debut)
    for i in range(len(reste)):
        permutations(debut + [reste[i]], reste[:i] + reste[i + 1:])

def reines(cols, n):
    if len(cols) == n:
        return 1
    return sum(reines(cols + [c], n) for c in range(n) if all(c != d and abs(c - d) != len(cols) - r for r, d in enumerate(cols)))

print("Exercice 1")
hanoi(3, "A", "B", "C")
print("Exercice 2")
permutations([], [1, 2, 3])
print("Exercice 3 :", reines([], 6))

def hanoi(n, a="A", b="B", c="C"):
    if n == 1:
        print(a, "->", c)
    else:
        hanoi(n - 1, a, c, b)
        print(a, "->", c)
        hanoi(n - 1, b, a, c)

for n in (1, 2, 3):
    print("With", n, "discs:")
    hanoi(n)

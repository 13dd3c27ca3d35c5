def hanoi(n, a, b, c):
    if n == 0:
        return []
    return hanoi(n - 1, a, c, b) + [(a, c)] + hanoi(n - 1, b, a, c)

moves = hanoi(4, "left", "middle", "right")
for i, (start, end) in enumerate(moves, 1):
    print(f"{i}. {start} -> {end}")
print(len(moves), "moves")

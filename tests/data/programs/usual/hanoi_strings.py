def hanoi(n, a, b, c, log):
    if n:
        hanoi(n - 1, a, c, b, log)
        log.append(f"disque {n} : {a} vers {c}")
        hanoi(n - 1, b, a, c, log)

log = []
hanoi(3, "A", "B", "C", log)
print("\n".join(log))

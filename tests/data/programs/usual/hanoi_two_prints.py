def tower_of_hanoi(n, source, target, spare):
    if n == 1:
        print("Move disk 1 from", source, "to", target)
        return 1
    moves = tower_of_hanoi(n - 1, source, spare, target)
    print("Move disk", n, "from", source, "to", target)
    moves += 1
    moves += tower_of_hanoi(n - 1, spare, target, source)
    return moves

total = tower_of_hanoi(4, "A", "C", "B")
print("Total moves:", total)

towers = [[], [], []]
towers[$from$] = list(range($n$, 0, -1))

def move_disc(src, dest):
    towers[dest].append(towers[src].pop())
    print(src, "->", dest)

def hanoi(n, src, via, dest):  §>enter
    if n == 1:  §>base
        move_disc(src, dest)  §>only_move
    else:
        hanoi(n - 1, src, dest, via)  §>first_call
        move_disc(src, dest)  §>move
        hanoi(n - 1, via, src, dest)  §>second_call

hanoi($n$, $from$, $via$, $to$)

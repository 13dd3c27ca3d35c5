moves = []


@counted
def hanoi(n, start, via, end):  §>call
    if n == 1:
        moves.append(f"{start}->{end}")  §>base
        return
    hanoi(n - 1, start, end, via)  §>first-return
    moves.append(f"{start}->{end}")  §>move
    hanoi(n - 1, via, start, end)  §>return


hanoi($n$, $from$, $via$, $to$)
report(*moves)  §>solution
finish()

def peers(i):
    return [j for j in range(81) if j // 9 == i // 9 or j % 9 == i % 9 or (j // 27 == i // 27 and j % 9 // 3 == i % 9 // 3)]

def solve_sudoku(s):
    i = s.find(".")
    if i < 0:
        return s
    used = {s[j] for j in peers(i)}
    for d in "123456789":
        if d not in used:
            done = solve_sudoku(s[:i] + d + s[i + 1:])
            if done:
                return done

puzzles = ["..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..",
           "2...8.3...6..7..84.3.5..2.9...1.54.8.........4.27.6...3.1..7.4.72..4..6...4.1...3"]
for puzzle in puzzles:
    print("Puzzle  :", puzzle)
    print("Solution:", solve_sudoku(puzzle))

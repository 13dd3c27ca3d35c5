class Sudoku:
    def __init__(self, rows):
        self.cells = [[int(c) for c in row] for row in rows]
        self.steps = 0

    def __str__(self):
        lines = []
        for i, row in enumerate(self.cells):
            if i % 3 == 0:
                lines.append("+-------+-------+-------+")
            lines.append("| {} {} {} | {} {} {} | {} {} {} |".format(*row))
        return "\n".join(lines + ["+-------+-------+-------+"])

    def candidates(self, i, j):
        seen = set(self.cells[i]) | {row[j] for row in self.cells}
        seen |= {self.cells[i - i % 3 + a][j - j % 3 + b] for a in range(3) for b in range(3)}
        return [d for d in range(1, 10) if d not in seen]

    def solve(self):
        self.steps += 1
        holes = [(i, j) for i in range(9) for j in range(9) if self.cells[i][j] == 0]
        if not holes:
            return True
        i, j = min(holes, key=lambda hole: len(self.candidates(*hole)))
        for d in self.candidates(i, j):
            self.cells[i][j] = d
            if self.solve():
                return True
        self.cells[i][j] = 0
        return False

s = Sudoku("200080300 060070084 030500209 000105408 000000000 402706000 301007040 720040060 004010003".split())
print(s)
if s.solve():
    print(f"Solved in {s.steps} steps")
    print(s)
else:
    print("No solution")

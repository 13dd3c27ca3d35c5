class Solution:
    def solveNQueens(self, n):
        res = []
        board = [["."] * n for _ in range(n)]
        cols, up, down = set(), set(), set()

        def backtrack(r):
            if r == n:
                res.append(["".join(row) for row in board])
                return
            for c in range(n):
                if c in cols or r + c in up or r - c in down:
                    continue
                cols.add(c)
                up.add(r + c)
                down.add(r - c)
                board[r][c] = "Q"
                backtrack(r + 1)
                up.remove(r + c)
                down.remove(r - c)
                board[r][c] = "."

        backtrack(0)
        return res

answers = Solution().solveNQueens(5)
print(f"{len(answers)} solutions")
for number, answer in enumerate(answers, 1):
    print(f"Solution {number}:")
    for row in answer:
        print(row)
    print()

P=[[5,3,0,0,7,8,9,0,2],[6,0,0,1,9,5,0,4,0],[0,9,8,0,0,0,0,6,7],[8,0,0,0,6,0,4,0,3],[4,0,6,8,0,3,0,0,1],[7,0,0,0,2,0,0,5,6],[0,6,0,5,0,0,2,8,0],[2,0,0,4,1,9,0,0,5],[0,4,0,0,8,0,0,7,9]]
g=[[P[y][x] for y in range(9)] for x in range(9)]
def ok(r,c,v):
    return all(g[r][k]!=v and g[k][c]!=v and g[r//3*3+k//3][c//3*3+k%3]!=v for k in range(9))
def solve():
    for r in range(9):
        for c in range(9):
            if g[r][c]==0:
                for v in range(1,10):
                    if ok(r,c,v):
                        g[r][c]=v
                        if solve(): return True
                        g[r][c]=0
                return False
    return True
solve()
for y in range(9): print(*[g[x][y] for x in range(9)])

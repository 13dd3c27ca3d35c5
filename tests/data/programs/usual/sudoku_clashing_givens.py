G=[[5,3,0,0,7,8,9,0,2],[6,0,2,1,9,5,0,4,8],[0,9,8,0,4,0,5,6,0],[8,0,9,0,6,1,0,2,3],[4,2,0,8,0,3,7,0,1],[7,0,3,0,2,0,8,0,6],[0,6,1,5,0,7,2,8,0],[2,0,0,4,1,9,0,3,5],[3,0,5,0,8,0,1,7,9]]
def cand(g,y,x): return set(range(1,10))-set(g[y])-{l[x] for l in g}-{g[y//3*3+i][x//3*3+j] for i in range(3) for j in range(3)}
def resoudre(g):
    v=[(len(cand(g,y,x)),y,x) for y in range(9) for x in range(9) if not g[y][x]]
    if not v: return True
    _,y,x=min(v)
    for n in cand(g,y,x):
        g[y][x]=n
        if resoudre(g): return True
    g[y][x]=0
    return False
import copy
H=copy.deepcopy(G);H[0][2]=1
for g in (G,H):
    print(resoudre(g))
    for l in g: print(*l)

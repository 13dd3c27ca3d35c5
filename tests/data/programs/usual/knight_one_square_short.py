N=5
dx=[2,1,-1,-2,-2,-1,1,2]; dy=[1,2,2,1,-1,-2,-2,-1]
def deg(b,x,y): return len(nxt(b,x,y))
def nxt(b,x,y): return [(x+a,y+c) for a,c in zip(dx,dy) if 0<=x+a<N and 0<=y+c<N and b[x+a][y+c]==-1]
def tour(b,x,y,p):
    if p==N*N-1: return True
    for u,v in sorted(nxt(b,x,y),key=lambda t:deg(b,*t)):
        b[u][v]=p
        if tour(b,u,v,p+1): return True
        b[u][v]=-1
    return False
b=[[-1]*N for _ in range(N)]; b[0][0]=0
if tour(b,0,0,1):
    for l in b: print(" ".join("%2d"%x for x in l))
else: print("Solution does not exist")

T={'A':[3,3,2,2,1,1],'B':[],'C':[]}
def hanoi(n,a,b,c):
    if n==0: return
    hanoi(n-1,a,c,b)
    for _ in range(2): T[c].append(T[a].pop());print("Move disk",n,"from",a,"to",c)
    hanoi(n-1,b,a,c)
hanoi(3,'A','B','C');print(T)

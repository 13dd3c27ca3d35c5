def ok(p,c):
    return all(c!=x and abs(c-x)!=len(p)-i for i,x in enumerate(p))
def queens(n,p):
    if len(p)==n: return [p]
    r=[]
    for c in range(n):
        if ok(p,c): r+=queens(n,p+[c])
    return r
for s in queens(6,[]):
    for i in range(6): print(" ".join("." if s[i]==j else "Q" for j in range(6)))
    print()

def queens(b,r):
    if r==len(b): return True
    for k in range(len(b)):
        if all(k!=b[i] and abs(k-b[i])!=r-i for i in range(r)):
            b[r]=k
            if queens(b,r+1): return True
    return False
for n in range(1,7):
    b=[-1]*n
    if queens(b,0): print(n,b)
    else: print(n,"no solution")

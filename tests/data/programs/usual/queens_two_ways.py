def queens(c,n):
    if len(c)==n: print(sorted(range(n),key=c.__getitem__));print(c);return
    for k in range(n):
        if all(k!=x and abs(k-x)!=len(c)-i for i,x in enumerate(c)): queens(c+[k],n)
queens([],5)

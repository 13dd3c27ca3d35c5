def reines(n,c=[]):
    if len(c)==n: return [c]
    return [s for k in range(n) if all(k!=x and abs(k-x)!=len(c)-i for i,x in enumerate(c)) for s in reines(n,c+[k])]
for n in range(1,7):
    S=reines(n)
    print(n,len(S),S)

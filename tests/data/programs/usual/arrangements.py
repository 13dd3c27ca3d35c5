def permutations(l,p):
    if len(p)==3: print(p); return
    for v in l:
        if v not in p: permutations(l,p+[v])
permutations([1,2,3,4],[])

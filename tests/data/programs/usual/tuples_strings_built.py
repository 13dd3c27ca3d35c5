def binaires(n):
    if n==0: return ['']
    g=binaires(n-1)
    return ['0'+x for x in g]+['1'+x for x in g]
print(binaires(3))

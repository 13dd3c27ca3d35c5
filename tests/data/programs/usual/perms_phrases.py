def perm(r,d=[]):
    if not r: print(" ".join(d))
    for x in r: perm([y for y in r if y!=x],d+[x])
perm(["Belle marquise","vos beaux yeux","me font","mourir"])

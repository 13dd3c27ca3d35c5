def compte(f):
    def w(*a): w.n+=1;return f(*a)
    w.n=0;return w
@compte
def reines(c,n):
    if len(c)==n: print(c);return
    for k in range(n):
        if all(k!=x and abs(k-x)!=len(c)-i for i,x in enumerate(c)): reines(c+[k],n)
reines([],6)

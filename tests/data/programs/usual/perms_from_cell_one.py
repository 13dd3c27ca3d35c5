def permute(n,k,a):
    if k>n: print(a[1:]); return
    for i in range(k,n+1):
        a[k],a[i]=a[i],a[k]; permute(n,k+1,a); a[k],a[i]=a[i],a[k]
permute(3,1,[0,1,2,3])

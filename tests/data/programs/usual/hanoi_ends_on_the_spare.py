def hanoi(n,source,target,spare):
    if n==0: return
    hanoi(n-1,source,spare,target)
    print("Move disk",n,"from",source,"to",spare)
    hanoi(n-1,target,source,spare)
hanoi(3,"A","C","B")

def queens(b,r):
    if r==len(b): return True
    for k in range(len(b)):
        if all(k!=b[i] and abs(k-b[i])!=r-i for i in range(r)):
            b[r]=k
            if queens(b,r+1): return True
    return False
b=[-1]
print(1,queens(b,0),b)

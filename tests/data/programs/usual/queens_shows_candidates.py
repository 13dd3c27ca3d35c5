def valid(c): return all(c[i]!=c[j] and abs(c[i]-c[j])!=i-j for i in range(len(c)) for j in range(i))
def queens(c,n):
    if len(c)==n:
        print(c)
        return 1 if valid(c) else 0
    return sum(queens(c+[k],n) for k in range(n) if k not in c)
print("Number of solutions:",queens([],4))

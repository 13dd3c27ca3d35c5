n, k = 3, 4
t = [0] * n

def genere(i):
    if i == n:
        print(t)
        return
    for v in range(k):
        t[i] = v
        genere(i + 1)

genere(0)

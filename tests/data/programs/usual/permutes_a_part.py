def perms(l):
    if len(l) == 0:
        return [[]]
    return [[l[i]] + p for i in range(len(l)) for p in perms(l[:i]+l[i+1:])]
def anagrammes(m):
    return ["".join(p) for p in perms(list(m[1:]))]
print(anagrammes("chat"))

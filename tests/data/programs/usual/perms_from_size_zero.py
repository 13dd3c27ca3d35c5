def f(l):
    if not l: return [[]]
    return [p[:i]+l[:1]+p[i:] for p in f(l[1:]) for i in range(len(l))]
import itertools
for n in range(5): assert sorted(map(tuple,f(list(range(n)))))==list(itertools.permutations(range(n)))
print("ok")

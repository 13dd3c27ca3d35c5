G = [[int(c) for c in l] for l in "534078902 602195048 190342560 059761403 426803791 703924850 961530284 280419605 045286170".split()]
def possible(g, i, j, v):
    return all(g[i][k] != v and g[k][j] != v and g[i//3*3+k//3][j//3*3+k%3] != v for k in range(9))
def resoudre(g):
    for i in range(9):
        for j in range(9):
            if g[i][j] == 0:
                for v in range(1, 10):
                    if possible(g, i, j, v):
                        g[i][j] = v
                        if resoudre(g):
                            return True
                        g[i][j] = 0
                return False
    return True
import copy
resoudre(copy.deepcopy(G))
print("Solution :")
for l in G: print(l)

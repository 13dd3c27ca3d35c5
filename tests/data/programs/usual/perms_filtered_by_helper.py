def garde(p):
    if p[0] < p[-1]:
        print(p)

def permutations(debut, reste):
    if not reste:
        garde(debut)
    for i in range(len(reste)):
        permutations(debut + [reste[i]], reste[:i] + reste[i + 1:])

permutations([], [1, 2, 3, 4])

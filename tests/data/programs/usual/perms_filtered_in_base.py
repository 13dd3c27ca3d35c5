def permutations(debut, reste):
    if not reste and debut[0] < debut[-1]:
        print(debut)
    for i in range(len(reste)):
        permutations(debut + [reste[i]], reste[:i] + reste[i + 1:])

permutations([], [1, 2, 3, 4])

n = $n$
§ rows filter
t = []  # t[i] is the column of the queen in row i  §en
t = []  # t[i] est la colonne de la reine de la ligne i  §fr
§ columns
sol = []  # sol[j] is the row of the queen in column j  §en
sol = []  # sol[j] est la ligne de la reine de la colonne j  §fr
# Rows, and the two kinds of diagonal. True means free.  §en
# Les lignes et les deux sortes de diagonales. True : libre.  §fr
L = [True] * n
D1 = [True] * (2 * n - 1)
D2 = [True] * (2 * n - 1)
§ blocked
blocked = $blocked$
§ fixed
fixed = $fixed$  # -1: none  §en
fixees = $fixed$  # -1 : aucune  §fr

def candidates(k):
    return range(n) if fixed[k] < 0 else [fixed[k]]
§ rows filter

def free(i, j):
    if (i, j) in blocked:  §blocked+rows
        return False  §blocked+rows
    for k in range(i):
        if t[k] == j or abs(t[k] - j) == i - k:
            return False
    return True
§ filter

def no_clash(t):
    return all(free(i, t[i]) for i in range(n))
§ rows filter

def place(i):  §>enter
    if i == n:  §>base
§ rows
        print(t)  §>solution
        return True  §first >solution
        return  §all >leave
    for j in range(n):  §unfixed >loop
    for j in candidates(i):  §fixed >loop
        if free(i, j):  §>test
            t.append(j)  §>call
            place(i + 1)  §all >call >resume
            if place(i + 1):  §first >call >resume
                return True  §first >relay
            t.pop()  §>resume
§ filter
        if no_clash(t):  §>leaf
            print(t)  §>solution
            return True  §first >solution
        return False  §first >leave
        return  §all >leave
    for j in range(n):  §unfixed >loop
    for j in candidates(i):  §fixed >loop
        if (i, j) in blocked:  §blocked >test
            continue  §blocked >refuse
        t.append(j)  §>call
        place(i + 1)  §all >call >resume
        if place(i + 1):  §first >call >resume
            return True  §first >relay
        t.pop()  §>resume
§ columns

def explore(j):  §>enter
    if j == n:  §>base
        print(sol)  §>solution
        return True  §first >solution
        return  §all >leave
    for i in range(n):  §unfixed >loop
    for i in candidates(j):  §fixed >loop
        a, b = i + j, i - j + n - 1  §>test
        ok = (i, j) not in blocked  §blocked >test
        if L[i] and D1[a] and D2[b]:  §unblocked >test
        if ok and L[i] and D1[a] and D2[b]:  §blocked >test
            sol.append(i)  §>call
            L[i] = D1[a] = D2[b] = False  §>call
            explore(j + 1)  §all >call >resume
            if explore(j + 1):  §first >call >resume
                return True  §first >relay
            L[i] = D1[a] = D2[b] = True  §>resume
            sol.pop()  §>resume
§
    return False  §first >exhausted

place(0)  §rows filter
explore(0)  §columns

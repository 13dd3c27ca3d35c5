n = $n$
T = [0] * n
free = [True] * (n + 1)  §free
§ filter

def all_different(T):
    for j in range(n):
        if T[j] in T[:j]:
            return False
    return True
§

def explore(j):  §>enter
    if j == n:  §>base
§ plain scan free
        print(T)  §>solution
        return True  §first >solution
        return  §all >leave
§ filter
        if all_different(T):  §>leaf
            print(T)  §>solution
            return True  §first >solution
        return False  §first >leave
        return  §all >leave
§
    for i in range(1, n + 1):  §>loop
§ plain filter
        T[j] = i  §>call
        explore(j + 1)  §all >call >resume
        if explore(j + 1):  §first >call >resume
            return True  §first >relay
        T[j] = 0  §>resume
§ scan free
        if i not in T[:j]:  §scan >test
        if free[i]:  §free >test
            T[j] = i  §>call
            free[i] = False  §free >call
            explore(j + 1)  §all >call >resume
            if explore(j + 1):  §first >call >resume
                return True  §first >relay
            free[i] = True  §free >resume
            T[j] = 0  §>resume
§
    return False  §first >exhausted

explore(0)

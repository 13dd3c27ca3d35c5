n = $n$
values = []
free = [True] * (n + 1)  §free


@counted
def fill(k):  §>call
    if k == n:
        report(*values)  §plain scan free >solution
        if len(set(values)) == n:  §filter >dead_end
            report(*values)  §filter >solution
        return
    for v in range(1, n + 1):
§ plain filter
        values.append(v)
        fill(k + 1)
        values.pop()  §>return
§ scan free
        if v not in values:  §scan >refuse
        if free[v]:  §free >refuse
            free[v] = False  §free
            values.append(v)
            fill(k + 1)
            values.pop()  §>return
            free[v] = True  §free
§


fill(0)
finish()

def item(t, i):
    return t[i]

def total(t, k):
    if k > len(t):
        return 0
    return item(t, k) + total(t, k + 1)

print(total([4, 7], 0))

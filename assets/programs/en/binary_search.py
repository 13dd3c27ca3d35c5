t = [1, 3, 4, 7, 9, 12, 15, 18]

def search(x, low, high):
    # If x is in t, it is from low to high.
    if low > high:
        return None
    middle = (low + high) // 2
    if t[middle] == x:
        return middle
    if t[middle] < x:
        return search(x, middle + 1, high)
    return search(x, low, middle - 1)

print(search(15, 0, len(t) - 1))

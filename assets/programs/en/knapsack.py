weights = [2, 2, 3]
values = [3, 4, 5]
known = {}

def best(i, room):
    # The most value from objects i and on.
    if i == len(weights):
        return 0
    if (i, room) not in known:
        value = best(i + 1, room)
        if weights[i] <= room:
            rest = best(i + 1, room - weights[i])
            value = max(value, values[i] + rest)
        known[i, room] = value
    return known[i, room]

print(best(0, 5))

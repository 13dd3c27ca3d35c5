def always(values, n):
    if len(values) == n:
        return not (values[0] and values[1] and values[2])
    results = [always(values + [bit], n) for bit in (0, 1)]
    return all(results)

print(always([], 3))

def queens_ok(cols, i):
    if i == len(cols):
        return True
    return all(cols[i] != cols[j] and abs(cols[i] - cols[j]) != i - j for j in range(i)) and queens_ok(cols, i + 1)

print(queens_ok([0, 2, 4, 1, 1], 0))

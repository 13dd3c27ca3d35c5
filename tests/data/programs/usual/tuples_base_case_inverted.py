def all_tuples(dial, k, kept):
    if k != len(dial):
        kept.append(dial[:])
    else:
        for digit in range(3):
            dial[k] = digit
            all_tuples(dial, k + 1, kept)
    return kept

print(all_tuples([None] * 3, 0, []))

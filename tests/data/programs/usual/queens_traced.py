def queens(n, cols):
    print("  " * len(cols) + "trying", cols)
    if len(cols) == n:
        print("FOUND", cols)
        return 1
    found = 0
    for c in range(n):
        if all(c != d and abs(c - d) != len(cols) - r for r, d in enumerate(cols)):
            found += queens(n, cols + [c])
        else:
            print("conflict at", len(cols), c)
    return found

import time
start = time.time()
total = queens(5, [])
print("%d solutions in %.3f s" % (total, time.time() - start))

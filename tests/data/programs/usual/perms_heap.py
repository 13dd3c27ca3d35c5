def heap(a, size):
    if size == 1:
        print(a)
        return
    for i in range(size):
        heap(a, size - 1)
        if size % 2:
            a[0], a[size - 1] = a[size - 1], a[0]
        else:
            a[i], a[size - 1] = a[size - 1], a[i]

heap([1, 2, 3, 4], 4)

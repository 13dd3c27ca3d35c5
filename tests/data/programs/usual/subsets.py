def subsets(items, i, chosen):
    if i == len(items):
        print(chosen)
        return
    subsets(items, i + 1, chosen)
    subsets(items, i + 1, chosen + [items[i]])

subsets([0, 1, 2], 0, [])

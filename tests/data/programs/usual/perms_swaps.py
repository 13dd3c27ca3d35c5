def permute(a, left, right):
    if left == right:
        print("".join(a))
    else:
        for i in range(left, right + 1):
            a[left], a[i] = a[i], a[left]
            permute(a, left + 1, right)
            a[left], a[i] = a[i], a[left]

text = "ABCD"
permute(list(text), 0, len(text) - 1)

A, B, C = [4, 3, 2, 1], [], []

def move(n, source, target, spare):
    if n > 0:
        move(n - 1, source, spare, target)
        target.append(source.pop())
        print(A, B, C)
        move(n - 1, spare, target, source)

print(A, B, C)
move(4, A, C, B)
print("End:", A, B, C)

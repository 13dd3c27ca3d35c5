def count(n):
    if n > 0:
        print("going", n)
        count(n - 1)
        print("back", n)

count(3)

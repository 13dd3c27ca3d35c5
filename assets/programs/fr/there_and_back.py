def compte(n):
    if n > 0:
        print("aller", n)
        compte(n - 1)
        print("retour", n)

compte(3)

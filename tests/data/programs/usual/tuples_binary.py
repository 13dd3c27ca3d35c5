def binaires(n, mot=""):
    if len(mot) == n:
        print(mot)
    else:
        binaires(n, mot + "0")
        binaires(n, mot + "1")

binaires(4)

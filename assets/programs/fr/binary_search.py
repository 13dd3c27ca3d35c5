t = [1, 3, 4, 7, 9, 12, 15, 18]

def cherche(x, debut, fin):
    # Si x est dans t, il est de debut à fin.
    if debut > fin:
        return None
    milieu = (debut + fin) // 2
    if t[milieu] == x:
        return milieu
    if t[milieu] < x:
        return cherche(x, milieu + 1, fin)
    return cherche(x, debut, milieu - 1)

print(cherche(15, 0, len(t) - 1))

from turtle import *

def koch(n, longueur):
    if n == 0:
        forward(longueur)
    else:
        for angle in (60, -120, 60, 0):
            koch(n - 1, longueur / 3)
            left(angle)

koch(3, 270)
done()

from turtle import *

def branche(n, longueur):
    forward(longueur)
    if n > 0:
        left(30)
        branche(n - 1, longueur * 2 // 3)
        right(60)
        branche(n - 1, longueur * 2 // 3)
        left(30)
    backward(longueur)

left(90)
branche(3, 108)
done()

from turtle import *

def twig(n, length):
    forward(length)
    if n > 0:
        left(30)
        twig(n - 1, length * 2 // 3)
        right(60)
        twig(n - 1, length * 2 // 3)
        left(30)
    backward(length)

left(90)
twig(3, 108)
done()

from turtle import *

def koch(n, length):
    if n == 0:
        forward(length)
    else:
        for turn in (60, -120, 60, 0):
            koch(n - 1, length / 3)
            left(turn)

koch(3, 270)
done()

from turtle import backward, forward, left


def twig(n, length):
    forward(length)
    if n > 0:
        for turn in 35, -35, -35:
            left(turn)
            twig(n - 1, length * 0.6)
        left(35)
    backward(length)


# This makes 9,841 calls, each with two strokes. The 320 others go round them.
twig(8, 100)
for _ in range(320):
    forward(4)
    left(360 / 320)

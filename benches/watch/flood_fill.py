import sys

sys.setrecursionlimit(20_000)
image = [[int((i * 7 + j * 13) % 11 == 0) for j in range(100)] for i in range(100)]


def fill(i, j):
    if 0 <= i < 100 and 0 <= j < 100 and image[i][j] == 0:
        image[i][j] = 2
        for di, dj in (0, 1), (1, 0), (0, -1), (-1, 0):
            fill(i + di, j + dj)


fill(0, 1)

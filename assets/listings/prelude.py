import sys

sys.setrecursionlimit(30000)
calls = 0


def counted(function):
    def call(*arguments):
        global calls
        calls += 1
        return function(*arguments)
    return call


def report(*solution):
    print(*solution)
    finish()  §first


def finish():
    print(calls, "calls")
    sys.exit()



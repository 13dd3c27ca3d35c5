class Node:
    def __init__(self, value, left=None, right=None):
        self.value = value
        self.left = left
        self.right = right

def walk(t):
    if t is not None:
        walk(t.left)
        print(t.value, end=" ")
        walk(t.right)

small = Node(3, Node(1), Node(6, Node(4)))
root = Node(8, small, Node(10))
walk(root)

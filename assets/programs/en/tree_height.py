class Node:
    def __init__(self, value, left=None, right=None):
        self.value = value
        self.left = left
        self.right = right

def height(t):
    if t is None:
        return 0
    return 1 + max(height(t.left), height(t.right))

small = Node(3, Node(1), Node(6, Node(4)))
root = Node(8, small, Node(10))
print(height(root))

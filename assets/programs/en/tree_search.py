class Node:
    def __init__(self, value, left=None, right=None):
        self.value = value
        self.left = left
        self.right = right

def holds(t, x):
    if t is None:
        return False
    if x == t.value:
        return True
    if x < t.value:
        return holds(t.left, x)
    return holds(t.right, x)

small = Node(3, Node(1), Node(6, Node(4)))
root = Node(8, small, Node(10))
print(holds(root, 5))

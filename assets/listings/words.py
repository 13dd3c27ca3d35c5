# Of the word list, only what this search can meet.
words = $words$
§ tree
# A node is the list of its branches: (letter, node).
root = $tree$


def branches(node):
    return node
§ letters
# A node is the list of the letters that are left.
root = $letters$


def branches(node):
    return [(letter, node[:i] + node[i + 1:])
            for i, letter in enumerate(node) if letter not in node[:i]]
§ prefix


def starts_a_word(prefix):
    return any(word.startswith(prefix) for word in words)
§


@counted
def explore(prefix, node):  §>call
    if not node and prefix in words:  §>dead_end
        report(prefix)  §>solution
    for letter, child in branches(node):
        explore(prefix + letter, child)  §filter >return
        if starts_a_word(prefix + letter):  §prefix >refuse
            explore(prefix + letter, child)  §prefix >return


explore("", root)
finish()

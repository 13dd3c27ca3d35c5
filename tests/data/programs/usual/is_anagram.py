def is_anagram(a, b):
    if not a:
        return not b
    return a[0] in b and is_anagram(a[1:], b.replace(a[0], "", 1))

print(is_anagram("chien", "niche"))
print(is_anagram("chat", "chou"))

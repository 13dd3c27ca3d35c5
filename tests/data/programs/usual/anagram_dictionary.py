MOTS = {"arc", "car"}

def anagrammes(debut, reste):
    if not reste:
        return [debut] * (debut in MOTS)
    return [m for i in range(len(reste)) for m in anagrammes(debut + reste[i], reste[:i] + reste[i + 1:])]

print(anagrammes("", "rac"))

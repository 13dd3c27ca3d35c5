class Noeud:
    def __init__(self, valeur, gauche=None, droit=None):
        self.valeur = valeur
        self.gauche = gauche
        self.droit = droit

def contient(a, x):
    if a is None:
        return False
    if x == a.valeur:
        return True
    if x < a.valeur:
        return contient(a.gauche, x)
    return contient(a.droit, x)

petit = Noeud(3, Noeud(1), Noeud(6, Noeud(4)))
racine = Noeud(8, petit, Noeud(10))
print(contient(racine, 5))

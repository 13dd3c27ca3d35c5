class Noeud:
    def __init__(self, valeur, gauche=None, droit=None):
        self.valeur = valeur
        self.gauche = gauche
        self.droit = droit

def hauteur(a):
    if a is None:
        return 0
    return 1 + max(hauteur(a.gauche), hauteur(a.droit))

petit = Noeud(3, Noeud(1), Noeud(6, Noeud(4)))
racine = Noeud(8, petit, Noeud(10))
print(hauteur(racine))

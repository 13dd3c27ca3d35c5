class Noeud:
    def __init__(self, valeur, gauche=None, droit=None):
        self.valeur = valeur
        self.gauche = gauche
        self.droit = droit

def parcours(a):
    if a is not None:
        parcours(a.gauche)
        print(a.valeur, end=" ")
        parcours(a.droit)

petit = Noeud(3, Noeud(1), Noeud(6, Noeud(4)))
racine = Noeud(8, petit, Noeud(10))
parcours(racine)

type arbre = Vide | Noeud of arbre * int * arbre

let rec hauteur = function
  | Vide -> 0
  | Noeud (gauche, _, droite) ->
      let a_gauche = hauteur gauche in
      let a_droite = hauteur droite in
      1 + max a_gauche a_droite

let feuille x = Noeud (Vide, x, Vide)
let chene = Noeud (Noeud (feuille 1, 2, Vide), 3, feuille 4)

let () = print_int (hauteur chene)

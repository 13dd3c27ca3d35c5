type tree = Empty | Node of tree * int * tree

let rec height = function
  | Empty -> 0
  | Node (left, _, right) ->
      let on_left = height left in
      let on_right = height right in
      1 + max on_left on_right

let leaf x = Node (Empty, x, Empty)
let oak = Node (Node (leaf 1, 2, Empty), 3, leaf 4)

let () = print_int (height oak)

(* What the standard library of OCaml 4.13 lacks for lists. *)

(* `List.map` would need as much stack as an answer has solutions. *)
let map_long change items = List.rev (List.rev_map change items)
let first count items = List.filteri (fun rank _ -> rank < count) items
let last items = List.hd (List.rev items)

(* What differs between the compiler's versions. This is for 4.13. *)

let description (t : Types.type_expr) = (Btype.repr t).desc
let identity (t : Types.type_expr) = (Btype.repr t).id

let typed environment structure =
  let typed, _, _, _ = Typemod.type_toplevel_phrase environment structure in
  typed

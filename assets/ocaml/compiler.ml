(* What differs between the compiler's versions. This is for 4.14 and later. *)

let description = Types.get_desc
let identity = Types.get_id

let typed environment structure =
  let typed, _, _, _, _ = Typemod.type_toplevel_phrase environment structure in
  typed

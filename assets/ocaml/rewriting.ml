(* Puts templates around the expressions of a phrase, which keep their places. A template is OCaml
   in which `ariane_hole` stands for the expression. *)

type place = { start : int; stop : int; is_ghost : bool; file : string }

let place_of ({ loc_start; loc_end; loc_ghost } : Location.t) =
  let file = loc_start.pos_fname in
  { start = loc_start.pos_cnum; stop = loc_end.pos_cnum; is_ghost = loc_ghost; file }

(* An expression may have several. The last to be added is the innermost. *)
let templates : (place, string) Hashtbl.t = Hashtbl.create 64
let wrap (node : Node.t) = Printf.ksprintf (Hashtbl.add templates (place_of node.location))

let parsed template = Parse.expression (Lexing.from_string template)

let fill template (expression : Parsetree.expression) =
  let expr mapper (it : Parsetree.expression) =
    match it.pexp_desc with
    | Pexp_ident { txt = Lident "ariane_hole"; _ } -> expression
    | _ -> Ast_mapper.default_mapper.expr mapper it
  in
  let mapper = { Ast_mapper.default_mapper with expr } in
  mapper.expr mapper (parsed template)

let rewritten item =
  let expr mapper (it : Parsetree.expression) =
    let place = place_of it.pexp_loc in
    let inner = Ast_mapper.default_mapper.expr mapper it in
    (* If a part has the same place as its whole, the part is the one that was typed. *)
    let found = Hashtbl.find_all templates place in
    List.iter (fun _ -> Hashtbl.remove templates place) found;
    List.fold_left (Fun.flip fill) inner found
  in
  let mapper = { Ast_mapper.default_mapper with expr } in
  mapper.structure_item mapper item

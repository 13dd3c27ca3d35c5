(* Puts the plan's templates around the expressions of a phrase, which keep their places. *)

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
    let place = Plan.place_of it.pexp_loc in
    let inner = Ast_mapper.default_mapper.expr mapper it in
    (* If a part has the same place as its whole, the part is the one that was typed. *)
    let templates = Hashtbl.find_all Plan.templates place in
    List.iter (fun _ -> Hashtbl.remove Plan.templates place) templates;
    List.fold_left (Fun.flip fill) inner templates
  in
  let mapper = { Ast_mapper.default_mapper with expr } in
  mapper.structure_item mapper item

(* Puts the solution's functions in the place of a student's. They are compiled among the student's
   own types, so values go from one to the other as they are. *)

let mentions name item =
  let is_found = ref false and default = Ast_iterator.default_iterator in
  let expr iterator (it : Parsetree.expression) =
    match it.pexp_desc with
    | Pexp_ident { txt = Lident other; _ } -> if other = name then is_found := true
    | _ -> default.expr iterator it
  in
  let iterator = { default with expr } in
  iterator.structure_item iterator item;
  !is_found

(* It shares the types, exceptions and globals that the student has defined so far. *)
let loan (definition : Program.definition) (solution : Program.t) ~defined =
  let is_shared phrase =
    Program.defines_any defined phrase
    && not (List.exists Program.is_function (Program.definitions_in phrase))
  in
  let declares (it : Program.phrase) = Program.is_declaration it.item && not (is_shared it) in
  let roots = definition.phrase :: List.filter declares solution.phrases in
  let needed = Program.needed_by ~stops_at:is_shared roots solution in
  let items = List.map (fun (it : Program.phrase) -> it.item) needed in
  let value = Program.enclosed items ~last:definition.name in
  Ast_helper.(Str.value Nonrecursive [ Vb.mk (Pat.var (Location.mknoloc definition.name)) value ])

let is_loan (phrase : Program.phrase) = phrase.item.pstr_loc = Location.none

let without names (item : Parsetree.structure_item) =
  let stays binding = not (List.exists (fun it -> Program.name_of binding = Some it) names) in
  match item.pstr_desc with
  | Pstr_value (recursion, bindings) -> (
      match List.filter stays bindings with
      | [] -> None
      | kept -> Some { item with pstr_desc = Pstr_value (recursion, kept) })
  | _ -> Some item

(* A function is lent where it is first named, and again after each new declaration. *)
let lend names ~solution (parsed : Program.parsed list) : Program.parsed list =
  let defined = ref [] and in_scope = ref [] in
  let with_loans item =
    let is_due name = mentions name item && not (List.mem name !in_scope) in
    let due = List.filter is_due names in
    let definitions = List.filter_map (fun it -> Program.find it solution) due in
    let loans = List.map (fun it -> loan it solution ~defined:!defined) definitions in
    in_scope := if Program.is_declaration item then [] else due @ !in_scope;
    defined := Program.names_of item @ !defined;
    loans @ [ item ]
  in
  let changed : Program.parsed -> Program.parsed = function
    | Ok (Ptop_def items) ->
        Ok (Ptop_def (List.concat_map with_loans (List.filter_map (without names) items)))
    | other -> other
  in
  List.map changed parsed

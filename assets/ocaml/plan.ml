(* Decides what to put around the program's functions, and describes them to the added code. *)

(* The compiler makes up names such as `*opt*`. *)
let is_word ident = match (Ident.name ident).[0] with 'a' .. 'z' | '_' -> true | _ -> false

(* The shape of a variable that holds data, and that its name leads to at that place. *)
let visible (node : Node.t) ident =
  match Env.find_value_by_name (Lident (Ident.name ident)) node.environment with
  | Pident found, { val_type; _ } when Ident.same found ident && is_word ident -> (
      match Typing.shape node.environment val_type with
      | Function -> None
      | shape -> Some (ident, shape))
  | _ | (exception Not_found) -> None

let variables ~first_cell visibles =
  let variable rank (ident, shape) =
    Values.variable ~cell:(first_cell + rank) (Ident.name ident) shape
  in
  List.mapi variable visibles

(* If an array starts with a float, OCaml takes all its items for floats. So this one never does. *)
let cells names =
  "[|" ^ String.concat "; " (List.map (( ^ ) "Stdlib.Obj.repr ") ("0" :: names)) ^ "|]"

let names_of visibles = List.map (fun (ident, _) -> Ident.name ident) visibles

let distinct idents =
  let keep kept it = if Functions.is_among kept it then kept else it :: kept in
  List.rev (List.fold_left keep [] idents)

(* A parameter goes by its pattern, such as `(i, j)`. *)
let rec written_pattern (pattern : Node.t) =
  match pattern.kind with
  | Pattern (Variable, idents) -> Ident.name (Lists.last idents)
  | Pattern (Tuple, _) -> "(" ^ String.concat ", " (List.map written_pattern pattern.children) ^ ")"
  | _ -> "_"

(* The expressions whose value is that of the whole call. *)
let rec mark_exits (node : Node.t) =
  let mark line =
    Rewriting.wrap node
      "ariane_frame.Ariane.Calls.exit_line <- Stdlib.Option.some %d; ariane_hole" line
  in
  match (node.kind, node.children) with
  | (Let | Sequence), _ -> mark_exits (Node.last_child node)
  | If, [ _; one; other ] -> List.iter mark_exits [ one; other ]
  | If, [ _; only ] ->
      mark (Node.last_line node);
      mark_exits only
  | (Match | Try), children ->
      mark (Node.first_line node);
      List.iter (fun it -> mark_exits (Node.last_child it)) (List.filter Node.is_case children)
  | (For _ | While), _ -> mark (Node.last_line node)
  | _ -> mark (Node.first_line node)

let rank_in items item = List.assq_opt item (List.mapi (fun rank it -> (it, rank)) items)

let role_of it ~recorded : Calls.role =
  match rank_in recorded it with
  | Some number -> Recorded number
  | None ->
      let is_search other = Functions.leads it other && not (Functions.is_loop other) in
      if List.exists is_search recorded then Passing else Helper

(* An inner part runs in its owner's frame. An optional parameter would hide when a call begins. *)
let is_wrapped it ~recorded =
  let is_optional (it : Typing.parameter) = match it.label with Optional _ -> true | _ -> false in
  (List.memq it recorded || not (Functions.is_inner_part it))
  && not (List.exists is_optional (fst (Functions.arrows it)))

let definition (it : Functions.t) ~recorded ~globals ~wanted : Calls.definition =
  let environment = it.value.environment and role = role_of it ~recorded in
  let parameters, result = Functions.arrows it in
  let arity = List.length parameters in
  let used =
    match role with
    | Recorded _ ->
        let owners = List.filter_map Functions.find it.around in
        List.filter_map Node.ident_of (Functions.nodes_reached it)
        @ List.concat_map Functions.inputs owners
    | Passing | Helper -> []
  in
  let of_file, enclosing =
    List.filter_map (visible it.value) (distinct used)
    |> List.partition (fun (ident, _) -> Functions.is_among globals ident)
  in
  let arguments = List.init arity (Printf.sprintf "ariane_%d") in
  let labelled (parameter : Typing.parameter) name =
    match parameter.label with Labelled label -> "~" ^ label ^ ":" ^ name | _ -> name
  in
  let written = String.concat " " (List.map2 labelled parameters arguments) in
  if is_wrapped it ~recorded then (
    Rewriting.wrap it.value
      "fun %s -> let ariane_body ariane_frame = ariane_hole %s in \
       if Ariane.Calls.skips %d then ariane_body Ariane.Calls.outside \
       else Ariane.Calls.call %d ariane_frame %s ariane_body"
      written written it.id it.id (cells (arguments @ names_of enclosing @ names_of of_file));
    if role <> Helper then List.iter mark_exits it.lambda.bodies);
  let parameter cell (pattern, (it : Typing.parameter)) =
    let name = Option.fold ~none:"_" ~some:written_pattern pattern in
    let name = if name = "_" && cell > 0 then "_" ^ string_of_int (cell + 1) else name in
    match Typing.shape environment it.parameter_type with
    | Unit -> []
    | shape -> [ Values.variable ~cell name shape ]
  in
  let patterns = Lists.first arity it.lambda.patterns in
  {
    name = Functions.name it;
    first_line = Node.first_line it.binding;
    last_line = Node.last_line it.binding;
    role;
    family = (List.hd (Functions.family it)).id;
    is_loop = Functions.is_loop it && Some (Functions.name it) <> wanted;
    prints = Functions.prints it;
    parameters = List.concat (List.mapi parameter (List.combine patterns parameters));
    enclosing = variables ~first_cell:arity enclosing;
    globals = variables ~first_cell:(arity + List.length enclosing) of_file;
    result = Typing.shape environment result;
  }

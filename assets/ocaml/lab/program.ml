(* A typed file: what each of its phrases defines, and which others it needs. *)

type parsed = (Parsetree.toplevel_phrase, Phrases.broken) result

type phrase = {
  item : Parsetree.structure_item;
  nodes : Node.t list;
  binds : Ident.t list;
  uses : Ident.t list;
}

type definition = { name : string; ident : Ident.t; value : Node.t; line : int; phrase : phrase }

type t = {
  parsed : parsed list;
  phrases : phrase list;
  definitions : definition list;
  broken : Phrases.broken list;
  environment : Env.t;
}

let solution_file = "solution.ml"

let name_of (binding : Parsetree.value_binding) =
  match binding.pvb_pat.ppat_desc with
  | Ppat_var name | Ppat_constraint ({ ppat_desc = Ppat_var name; _ }, _) -> Some name.txt
  | _ -> None

(* The values, types and exceptions that a phrase defines, whether it compiles or not. *)
let names_of (item : Parsetree.structure_item) =
  match item.pstr_desc with
  | Pstr_value (_, bindings) -> List.filter_map name_of bindings
  | Pstr_type (_, types) -> List.map (fun it -> "type " ^ it.Parsetree.ptype_name.txt) types
  | Pstr_exception { ptyexn_constructor; _ } -> [ ptyexn_constructor.pext_name.txt ]
  | _ -> []

let is_declaration (item : Parsetree.structure_item) =
  match item.pstr_desc with Pstr_value _ | Pstr_eval _ -> false | _ -> true

let all_nodes phrase = List.concat_map Node.all phrase.nodes
let is_statement phrase = phrase.binds == [] && not (is_declaration phrase.item)

let definitions_in phrase =
  let of_node node (ident, value) =
    { name = Ident.name ident; ident; value; line = Node.first_line node; phrase }
  in
  let defined node = Option.map (of_node node) (Node.definition node) in
  if phrase.binds == [] then [] else List.filter_map defined phrase.nodes

let of_parsed parsed =
  let typed item : (phrase, Phrases.broken) Either.t list =
    match Phrases.typed item with
    (* A comment that starts with two stars is a phrase to the compiler. *)
    | Item ({ pstr_desc = Pstr_attribute _; _ }, _) -> []
    | Item (_, nodes) ->
        let binds = if is_declaration item then [] else Node.top_level_idents nodes in
        [ Left { item; nodes; binds; uses = List.concat_map Node.idents_in nodes } ]
    | Refused refusal -> [ Right { names = names_of item; refusal } ]
    | Directive _ -> []
  in
  let contents : parsed -> _ = function
    | Ok (Ptop_def items) -> List.concat_map typed items
    | Ok (Ptop_dir { pdir_name; _ } as directive) ->
        if pdir_name.txt = "load" then ignore (Toplevel.execute ~echoes:false directive);
        []
    | Error broken -> [ Right broken ]
  in
  Phrases.environment := Lazy.force Phrases.initial_environment;
  let phrases, broken = List.partition_map Fun.id (List.concat_map contents parsed) in
  let definitions = List.concat_map definitions_in phrases in
  { parsed; phrases; definitions; broken; environment = !Phrases.environment }

let of_source ~file source = of_parsed (Phrases.parsed ~file source)
let is_function definition = Node.shape definition.value == Function

(* The last one comes first. *)
let definitions_of name program =
  List.rev (List.filter (fun it -> it.name = name) program.definitions)

let find name program = List.nth_opt (definitions_of name program) 0

let is_placeholder definition =
  let gives_up (body : Node.t) =
    Node.applies [ "failwith" ] body
    || (body.kind == Assert && (Node.last_child body).kind == Other)
  in
  List.for_all gives_up (Node.lambda definition.value).bodies

(* These phrases and all that they need, in the order of the file. *)
let needed_by ?(stops_at = fun _ -> false) roots program =
  let consider phrase (needed, wanted) =
    let is_wanted ident = List.exists (Ident.same ident) wanted in
    if List.memq phrase roots then (phrase :: needed, phrase.uses @ wanted)
    else if List.exists is_wanted phrase.binds && not (stops_at phrase) then
      (phrase :: needed, phrase.uses @ wanted)
    else (needed, wanted)
  in
  fst (List.fold_right consider program.phrases ([], []))

let defined_in phrases program =
  List.filter (fun it -> List.memq it.phrase phrases) program.definitions

let defines_any names phrase = List.exists (fun it -> List.mem it names) (names_of phrase.item)

(* Those of the [questions] that the function leads to. *)
let questions_used_by definition questions program =
  let needed = needed_by [ definition.phrase ] program in
  let is_used name = name <> definition.name && List.exists (defines_any [ name ]) needed in
  List.filter is_used questions

(* The names of those of these bindings that name themselves, or one that comes after them. *)
let recursive_in (nodes : Node.t list) =
  let bindings = List.filter_map Node.definition nodes in
  let leads_back (_, (value : Node.t)) (ident, (other : Node.t)) =
    other.location.loc_end.pos_cnum >= value.location.loc_end.pos_cnum
    && other.location.loc_start.pos_cnum >= value.location.loc_start.pos_cnum
    && List.exists (Ident.same ident) (Node.idents_in value)
  in
  let recursive = List.filter (fun it -> List.exists (leads_back it) bindings) bindings in
  List.map (fun (ident, _) -> Ident.name ident) recursive

(* Those in the function, and then those in its helpers that are no [questions]. *)
let own_recursions definition ~questions program =
  let own = needed_by ~stops_at:(defines_any questions) [ definition.phrase ] program in
  List.concat_map (fun it -> recursive_in (all_nodes it)) (List.rev own)

(* An expression that runs the items, and then gives [last]. Each item has a module of its own,
   since one module may not declare a name twice. *)
let enclosed items ~last =
  let opened (item : Parsetree.structure_item) rest =
    match item.pstr_desc with
    | Pstr_open declaration -> Ast_helper.Exp.open_ declaration rest
    | _ -> Ast_helper.(Exp.open_ (Opn.mk (Mod.structure [ item ])) rest)
  in
  List.fold_right opened items (Rewriting.parsed last)

let type_of definition program =
  (Env.find_value (Pident definition.ident) program.environment).val_type

let written_type definition program =
  let write () = Format.asprintf "%a" Printtyp.type_scheme (type_of definition program) in
  Text.on_one_line (Printtyp.wrap_printing_env ~error:false definition.value.environment write)

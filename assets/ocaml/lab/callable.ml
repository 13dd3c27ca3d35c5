(* A function of a file, compiled with what it needs. Each call can start that program afresh. *)

type t = {
  definition : Program.definition;
  program : Program.t;
  phrases : Program.phrase list;
  globals : Program.definition list;
  reading : Part.reading;
  (* Runs the phrases, and returns the function. *)
  start : unit -> Obj.t;
}

(* The phrases have been given their templates. [last] is a name that they define. *)
let compile (phrases : Program.phrase list) ~last : unit -> Obj.t =
  let item (it : Program.phrase) = Rewriting.rewritten (Clock.with_steps it.item) in
  let whole = Program.enclosed (List.map item phrases) ~last:("Stdlib.Obj.repr " ^ last) in
  Obj.obj (Memory.evaluate (Rewriting.fill "fun () -> ariane_hole" whole))

let of_phrases (definition : Program.definition) program reading phrases =
  let globals = Part.globals_in phrases program in
  List.iter Part.wrap globals;
  { definition; program; phrases; globals; reading; start = compile phrases ~last:definition.name }

(* An optional parameter is `None` here, and is never given. *)
type signature = { parameters : Shape.t option list; result : Shape.t }

let signature_of environment t =
  let parameters, result = Typing.arrows environment max_int t in
  let shape : Typing.parameter -> _ = function
    | { label = Optional _; _ } -> None
    | { parameter_type; _ } -> Some (Typing.shape environment parameter_type)
  in
  { parameters = List.map shape parameters; result = Typing.shape environment result }

let shapes_of signature = List.filter_map Fun.id signature.parameters

let general_signature (definition : Program.definition) (program : Program.t) =
  signature_of program.environment (Program.type_of definition program)

(* A value of the same type, which is soon typed however long its lists are. *)
let rec skeleton : Datum.t -> Datum.t = function
  | Int _ -> Int 0
  | Float _ -> Float 0.
  | Char _ -> Char 'a'
  | Text _ -> Text ""
  | List items -> List (List.sort_uniq compare (List.rev_map skeleton items))
  | Array items -> Array (List.sort_uniq compare (List.rev_map skeleton items))
  | Tuple parts -> Tuple (List.map skeleton parts)
  | Record fields -> Record (List.map (fun (name, it) -> (name, skeleton it)) fields)
  | Named (name, argument) -> Named (name, Option.map skeleton argument)

(* OCaml itself finds what the type variables of a polymorphic function stand for in a call, and
   whether a function that is an argument fits. *)
let signature_for arguments { definition; program; _ } =
  let general = general_signature definition program in
  let needs_typing shape = Shape.has_variable shape || shape == Function in
  if not (List.exists needs_typing (shapes_of general)) then general
  else
    let description = Env.find_value (Pident definition.ident) program.environment in
    let environment = Env.add_value (Ident.create_local "it") description program.environment in
    let call = Lexing.from_string ("it " ^ Datum.written_arguments (List.map skeleton arguments)) in
    let before = Btype.snapshot () in
    Fun.protect ~finally:(fun () -> Btype.backtrack before) @@ fun () ->
    match Node.of_structure (Compiler.typed environment (Parse.implementation call)) with
    | [ { children = callee :: _; _ } ] -> signature_of environment callee.node_type
    | _ | (exception Typecore.Error _) | (exception Env.Error _) -> raise Memory.Wrong_type

let apply callee values = List.fold_left (fun partial it -> Obj.obj partial it) callee values

let rec with_options parameters values =
  match (parameters, values) with
  | None :: others, _ -> Obj.repr None :: with_options others values
  | Some _ :: others, value :: rest -> value :: with_options others rest
  | _ -> []

let without_options parameters values =
  let given shape value = if Option.is_none shape then [] else [ value ] in
  List.concat (List.map2 given parameters values)

(* The same function, whose calls go through [watcher] once they have all their arguments. *)
let watched arity (watcher : Obj.t list -> (unit -> Obj.t) -> Obj.t) (callee : 'f) : 'f =
  let rec awaiting count values =
    if count > 0 then Obj.repr (fun value -> awaiting (count - 1) (value :: values))
    else
      let values = List.rev values in
      watcher values (fun () -> apply (Obj.repr callee) values)
  in
  Obj.obj (awaiting arity [])

(* The parameters of a function, and how the arguments of a case go to them. *)

type parameter = { label : Asttypes.arg_label; shape : Shape.t }
type t = { parameters : parameter list; result : Shape.t }

let of_type environment t =
  let parameters, result = Typing.arrows environment max_int t in
  let parameter ({ label; parameter_type } : Typing.parameter) =
    { label; shape = Typing.shape environment parameter_type }
  in
  { parameters = List.map parameter parameters; result = Typing.shape environment result }

let general definition (program : Program.t) =
  of_type program.environment (Program.type_of definition program)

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
  | Labelled (label, argument) -> Labelled (label, skeleton argument)

(* OCaml itself finds what the type variables of a polymorphic function stand for in a call, and
   whether a function that is an argument fits. *)
let for_call arguments (definition : Program.definition) (program : Program.t) =
  let general = general definition program in
  let needs_typing { shape; _ } =
    match shape with Function | Option Function -> true | _ -> Shape.has_variable shape
  in
  if not (List.exists needs_typing general.parameters) then general
  else
    let description = Env.find_value (Pident definition.ident) program.environment in
    let environment = Env.add_value (Ident.create_local "it") description program.environment in
    let call = Lexing.from_string ("it " ^ Datum.written_arguments (List.map skeleton arguments)) in
    let before = Btype.snapshot () in
    Fun.protect ~finally:(fun () -> Btype.backtrack before) @@ fun () ->
    match Node.of_structure (Compiler.typed environment (Parse.implementation call)) with
    | [ { children = callee :: _; _ } ] -> of_type environment callee.node_type
    | _ | (exception Typecore.Error _) | (exception Env.Error _) -> raise Memory.Wrong_type

let label_of : Datum.t -> string option = function Labelled (label, _) -> Some label | _ -> None

(* One value for each parameter, in their order. *)
let values_for arguments signature =
  let take left { label; shape } =
    let wanted = match label with Nolabel -> None | Labelled it | Optional it -> Some it in
    let alike, others = List.partition (fun it -> label_of it = wanted) left in
    match (label, alike) with
    | Optional _, [] -> (left, Obj.repr None)
    | Optional _, Labelled (_, it) :: _ -> (others, Memory.build shape (Named ("Some", Some it)))
    | _, (Labelled (_, it) | it) :: rest -> (rest @ others, Memory.build shape it)
    | _, [] -> raise Memory.Wrong_type
  in
  match List.fold_left_map take arguments signature.parameters with
  | [], values -> values
  | _ -> raise Memory.Wrong_type

(* The other way. Those with a label come first, in an order that is the same for every student. *)
let arguments_in values signature ~read =
  let argument { label; shape } value : Datum.t list =
    match (label, read shape value) with
    | Nolabel, it -> [ it ]
    | Labelled label, it | Optional label, Datum.Named ("Some", Some it) -> [ Labelled (label, it) ]
    | Optional _, _ -> []
  in
  let all = List.concat (List.map2 argument signature.parameters values) in
  let labelled, others = List.partition (fun it -> label_of it <> None) all in
  List.sort compare labelled @ others

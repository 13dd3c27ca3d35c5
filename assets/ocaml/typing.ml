(* Turns the compiler's types into shapes. *)

let head environment t =
  try Ctype.expand_head environment t with Not_found -> t

(* The compiler's own iterator lists the parts of a type alike in every version. *)
let parts_of t =
  let parts = ref [] in
  Btype.iter_type_expr (fun part -> parts := part :: !parts) t;
  List.rev !parts

let predefined name (arguments : Shape.t list) : Shape.t option =
  match (name, arguments) with
  | "int", [] -> Some Int
  | "float", [] -> Some Float
  | "bool", [] -> Some Bool
  | "char", [] -> Some Char
  | ("string" | "bytes"), [] -> Some String
  | "unit", [] -> Some Unit
  | "list", [ item ] -> Some (List item)
  | "array", [ item ] -> Some (Array item)
  | "option", [ item ] -> Some (Option item)
  | "Stdlib.ref", [ item ] -> Some (Ref item)
  | "Stdlib__Queue.t", [ item ] -> Some (Queue item)
  | "Stdlib__Stack.t", [ item ] -> Some (Stack item)
  | "Stdlib__Hashtbl.t", [ key; item ] -> Some (Table (key, item))
  | _ -> None

let rec shape environment t : Shape.t =
  let t = head environment t in
  match Compiler.description t with
  | Tvar _ | Tunivar _ -> Variable (Compiler.identity t)
  | Tarrow _ -> Function
  | Tpoly (inner, _) -> shape environment inner
  | Ttuple _ -> Tuple (List.map (shape environment) (parts_of t))
  | Tconstr (path, arguments, _) -> (
      let arguments = List.map (shape environment) arguments in
      (* A student may well declare a type of their own that is named `list`. *)
      let is_standard root = Ident.is_predef root || Ident.persistent root in
      match predefined (Path.name path) arguments with
      | Some shape when is_standard (Path.head path) -> shape
      | _ -> declared environment path arguments)
  | _ -> Abstract

and declared environment path arguments =
  let field (it : Types.label_declaration) = (Ident.name it.ld_id, shape environment it.ld_type) in
  let constructor (it : Types.constructor_declaration) : Shape.constructor =
    let positional rank t = (string_of_int (rank + 1), shape environment t) in
    let fields =
      match it.cd_args with
      | Cstr_tuple types -> List.mapi positional types
      | Cstr_record labels -> List.map field labels
    in
    { name = Ident.name it.cd_id; fields }
  in
  let variant constructors : Shape.kind =
    let has_no_field (it : Shape.constructor) = List.length it.fields = 0 in
    let constants, blocks = List.partition has_no_field (List.map constructor constructors) in
    let names = List.map (fun (it : Shape.constructor) -> it.name) constants in
    Variant { constants = Array.of_list names; blocks = Array.of_list blocks }
  in
  match Env.find_type path environment with
  | exception Not_found -> Abstract
  | { type_kind; type_params; _ } -> (
      let parameters = List.map Compiler.identity type_params in
      let of_kind kind = Shape.Declared (lazy { parameters; kind = kind () }, arguments) in
      match type_kind with
      | Type_record (labels, (Record_regular | Record_float)) ->
          of_kind (fun () -> Record (List.map field labels))
      | Type_variant (constructors, Variant_regular) -> of_kind (fun () -> variant constructors)
      | _ -> Abstract)

(* What the variables of a function's general type stand for, in the type of one of its uses. *)
let instance environment ~general ~used : Shape.bindings =
  let rec bind found general used =
    let general = head environment general and used = head environment used in
    match (Compiler.description general, Compiler.description used) with
    | Tvar _, _ when List.mem_assoc (Compiler.identity general) found -> found
    | Tvar _, _ -> (Compiler.identity general, shape environment used) :: found
    | Tpoly (inner, _), Tpoly (other, _) -> bind found inner other
    | Tpoly (inner, _), _ -> bind found inner used
    | Tarrow _, Tarrow _ | Ttuple _, Ttuple _ | Tconstr _, Tconstr _ ->
        let parts = parts_of general and others = parts_of used in
        if List.length parts = List.length others then List.fold_left2 bind found parts others
        else found
    | _ -> found
  in
  bind [] general used

type parameter = { label : Asttypes.arg_label; parameter_type : Types.type_expr }

(* The first parameters of a function's type, and what is left of it. *)
let rec arrows environment count t =
  match Compiler.description (head environment t) with
  | Tarrow (label, parameter_type, rest, _) when count > 0 ->
      let others, result = arrows environment (count - 1) rest in
      ({ label; parameter_type } :: others, result)
  | _ -> ([], t)

(* Describes the program's values. Each distinct one is written once, and then goes by its number.

   Memory does not tell `Some 3` from `ref 3`, so a value is only ever read through its shape. *)

(* A number is kept as text, since it is only ever written. *)
type number = Stream.json

let most_remembered = 50_000
let numbers : (Stream.json, number) Hashtbl.t = Hashtbl.create 1024
let count = ref 0

let remember table key number =
  if Hashtbl.length table >= most_remembered then Hashtbl.reset table;
  Hashtbl.add table key number;
  number

let define definition : number =
  match Hashtbl.find_opt numbers definition with
  | Some number -> number
  | None ->
      Stream.write (Stream.tagged "value" definition);
      incr count;
      remember numbers definition (Stream.int (!count - 1))

let text content = define (Stream.tagged "text" (Stream.text content))
let literal content = define (Stream.tagged "literal" (Stream.text content))
let opaque content = define (Stream.tagged "opaque" (Stream.text content))
let none () = define {|"none"|}
let group kind parts = define ("{\"group\":[\"" ^ kind ^ "\"," ^ Stream.array parts ^ "]}")
let in_form form number = define ("{\"form\":[\"" ^ form ^ "\"," ^ number ^ "]}")

let float_text number =
  let digits = string_of_float number in
  if Float.is_nan number then "nan" else if digits = "inf" then "infinity" else digits

let bindings_of table = Hashtbl.fold (fun key item all -> (key, item) :: all) table []

let rec describe (shape : Shape.t) (value : Obj.t) : number =
  let list item items = group "list" (Lists.map_long (describe item) items) in
  match shape with
  | Int -> define ("{\"integer\":" ^ Stream.int (Obj.obj value) ^ "}")
  | Bool -> define (Stream.tagged "bool" (Stream.bool (Obj.obj value)))
  | Float -> literal (float_text (Obj.obj value))
  | Char -> in_form "char" (text (String.make 1 (Obj.obj value)))
  | String -> text (Obj.obj value)
  | Unit -> in_form "unit" (none ())
  | Function -> opaque "<fun>"
  | Abstract -> opaque "<abstr>"
  | Variable _ -> opaque "<poly>"
  | List item -> list item (Obj.obj value)
  | Array item -> in_form "array" (list item (List.init (Obj.size value) (Obj.field value)))
  | Option _ when Obj.is_int value -> none ()
  | Option item -> in_form "Some" (describe item (Obj.field value 0))
  | Ref item -> in_form "ref" (describe item (Obj.field value 0))
  | Queue item -> in_form "queue" (list item (List.of_seq (Queue.to_seq (Obj.obj value))))
  | Stack item ->
      in_form "stack" (list item (List.rev (List.of_seq (Stack.to_seq (Obj.obj value)))))
  | Table (key, item) ->
      let entry (one, other) = [ describe key one; describe item other ] in
      group "dict" (List.concat_map entry (List.sort compare (bindings_of (Obj.obj value))))
  | Tuple items ->
      group "tuple" (List.mapi (fun rank it -> describe it (Obj.field value rank)) items)
  | Declared ((lazy declaration), arguments) ->
      declared declaration (List.combine declaration.parameters arguments) value

and declared declaration bindings value =
  let part rank shape = describe (Shape.substitute bindings shape) (Obj.field value rank) in
  let with_fields name fields =
    let field rank (name, shape) = [ text name; part rank shape ] in
    group "object" (text name :: List.concat (List.mapi field fields))
  in
  match declaration.kind with
  | Record fields -> with_fields "" fields
  | Variant { constants; _ } when Obj.is_int value -> literal constants.(Obj.obj value)
  | Variant { blocks; _ } -> (
      match blocks.(Obj.tag value) with
      | { name; fields = [ ("1", shape) ] } -> in_form name (part 0 shape)
      | { name; fields } -> with_fields name fields)

(* A value fits if `Marshal` can write it in these bytes. That also keeps out a cyclic one. *)
type room = Bytes.t Lazy.t

(* A flat grid of 25 by 25 options must fit. *)
let usual_room : room = lazy (Bytes.create 2500)
let room_for_answers : room = lazy (Bytes.create 2_000_000)

(* Equal values have equal fingerprints, which come at the speed of C. *)
let fingerprint (room : room) value =
  let bytes = Lazy.force room in
  match Marshal.to_buffer bytes 0 (Bytes.length bytes) value [ No_sharing; Closures ] with
  | length -> Some (Bytes.sub_string bytes 0 length)
  | exception (Failure _ | Invalid_argument _) -> None

(* A list of solutions grows at its head, so the last one that was measured is often its tail. *)
let last_measured : (Obj.t list * int) ref = ref ([], 0)

let length_of (items : Obj.t list) =
  let longest = 10_000_000 and tail, tail_length = !last_measured in
  let rec measure length = function
    | rest when rest == tail -> length + tail_length
    | _ :: rest when length < longest -> measure (length + 1) rest
    | _ -> length
  in
  last_measured := (items, measure 0 items);
  snd !last_measured

(* Of a collection that does not fit, only the length and the newest item are kept. *)
let rec too_large (shape : Shape.t) value =
  let long length newest =
    define (Stream.tagged "long" (Stream.array [ Stream.int length; newest ])) in
  let small shape value =
    if fingerprint usual_room value = None then opaque "…" else describe shape value
  in
  (* A memo is often made with room for far more than it will hold. *)
  let is_sparse table =
    let most_buckets = 70_000 and most_entries = 200 in
    Obj.size (Obj.field value 1) <= most_buckets
    && Hashtbl.length table <= most_entries
    && fingerprint usual_room (bindings_of table) <> None
  in
  match shape with
  | Table _ when is_sparse (Obj.obj value) -> describe shape value
  | List item -> long (length_of (Obj.obj value)) (small item (Obj.field value 0))
  | Array item -> long (Obj.size value) (small item (Obj.field value (Obj.size value - 1)))
  | Table _ -> long (Hashtbl.length (Obj.obj value)) (opaque "…")
  | Ref item -> in_form "ref" (too_large item (Obj.field value 0))
  | Function | Abstract | Variable _ -> describe shape value
  | _ -> opaque "…"

let within room shape value =
  if fingerprint room value = None then too_large shape value else describe shape value

(* A variable of the program. It is in a cell of the array that `Plan.cells` writes. *)
type variable = {
  name : string;
  shape : Shape.t;
  cell : int;
  (* The numbers of its values by their fingerprints, which only hold under these bindings. *)
  seen : (string, number) Hashtbl.t;
  mutable seen_under : Shape.bindings;
}

let variable ~cell name shape =
  { name; shape; cell; seen = Hashtbl.create 1; seen_under = [] }

let value_of room bindings cells variable =
  let value = cells.(1 + variable.cell) in
  let shape = Shape.substitute bindings variable.shape in
  if variable.seen_under != bindings then (
    Hashtbl.reset variable.seen;
    variable.seen_under <- bindings);
  match shape with
  | Function -> define {|"code"|}
  | _ when Obj.is_int value -> describe shape value
  | _ -> (
      match fingerprint room value with
      | None -> too_large shape value
      | Some key -> (
          match Hashtbl.find_opt variable.seen key with
          | Some number -> number
          | None -> remember variable.seen key (describe shape value)))

(* Some variables, with their values in one call. *)
type scope = { variables : variable list; cells : Obj.t array; bindings : Shape.bindings }

let no_scope = { variables = []; cells = [||]; bindings = [] }

let scopes ?(room = usual_room) parts : number =
  let entries { variables; cells; bindings } =
    List.concat_map (fun it -> [ text it.name; value_of room bindings cells it ]) variables
  in
  group "scope" (List.concat_map entries parts)

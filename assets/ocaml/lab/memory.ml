(* Reads data from a program's memory, and builds them there. Both go by the program's own types,
   so a student may declare fields and constructors in any order. *)

open Datum

exception Unwritable
exception Wrong_type

let most_items = 200_000
let deepest = 5000

(* The library's containers are written as they would be made from a list. *)
let container library items =
  Named (library ^ ".of_seq", Some (Named ("List.to_seq", Some (List items))))

let has_ranks (fields : Shape.field list) = List.mem_assoc "1" fields

let instantiated (declaration : Shape.declaration) arguments (fields : Shape.field list) =
  let bindings = List.combine declaration.parameters arguments in
  List.map (fun (name, shape) -> (name, Shape.substitute bindings shape)) fields

let evaluated = ref (Obj.repr ())

let evaluate expression =
  let template = "Ariane.Memory.evaluated := Stdlib.Obj.repr ariane_hole" in
  let keeping = Rewriting.fill template expression in
  match Toplevel.execute ~echoes:false (Ptop_def [ Ast_helper.Str.eval keeping ]) with
  | Ok _ -> !evaluated
  | Error report -> failwith report

(* The functions that are arguments, by their code. It names nothing of any program. *)
let functions : (Datum.t, Obj.t) Hashtbl.t = Hashtbl.create 16

let code_of closure =
  let codes = Hashtbl.fold (fun code it all -> if it == closure then code :: all else all) in
  match codes functions [] with code :: _ -> code | [] -> raise Unwritable

let function_of code =
  (if not (Hashtbl.mem functions code) then
     try Hashtbl.add functions code (evaluate (Rewriting.parsed (written code)))
     with _ -> raise Wrong_type);
  Hashtbl.find functions code

(* [on_array] is told of each array and reference that has something in it. *)
let read ?(on_array = ignore) shape value =
  let items_left = ref most_items in
  let rec read depth (shape : Shape.t) (value : Obj.t) =
    decr items_left;
    if !items_left < 0 || depth > deepest then raise Unwritable;
    let inner = read (depth + 1) in
    let part rank shape = inner shape (Obj.field value rank) in
    let parts fields = List.mapi (fun rank (name, shape) -> (name, part rank shape)) fields in
    let all item items = Lists.map_long (inner item) (List.of_seq items) in
    match shape with
    | Int -> Int (Obj.obj value)
    | Float when Float.is_finite (Obj.obj value) -> Float (Obj.obj value)
    | Float when Float.is_nan (Obj.obj value) -> constant "nan"
    | Float -> constant (if Obj.obj value > 0. then "infinity" else "neg_infinity")
    | Bool -> constant (string_of_bool (Obj.obj value))
    | Char -> Char (Obj.obj value)
    | String -> Text (Bytes.to_string (Obj.obj value))
    | Unit -> unit
    | Function -> code_of value
    | Abstract | Variable _ -> raise Unwritable
    | List item -> List (Lists.map_long (inner item) (Obj.obj value))
    | Array item ->
        if Obj.size value > 0 then on_array value;
        Array (all item (Array.to_seq (Obj.obj value)))
    | Option _ when Obj.is_int value -> constant "None"
    | Option item -> Named ("Some", Some (part 0 item))
    | Ref item ->
        on_array value;
        Named ("ref", Some (part 0 item))
    | Queue item -> container "Queue" (all item (Queue.to_seq (Obj.obj value)))
    | Stack item -> container "Stack" (List.rev (all item (Stack.to_seq (Obj.obj value))))
    | Table (key, item) ->
        let table = Obj.obj value in
        let entry it = Tuple [ inner key it; inner item (Hashtbl.find table it) ] in
        let entries = Seq.map entry (Hashtbl.to_seq_keys table) in
        container "Hashtbl" (List.sort_uniq compare (List.of_seq entries))
    | Tuple items -> Tuple (List.mapi part items)
    | Declared ((lazy declaration), arguments) -> (
        match declaration.kind with
        | Record fields -> Record (parts (instantiated declaration arguments fields))
        | Variant { constants; _ } when Obj.is_int value -> constant constants.(Obj.obj value)
        | Variant { blocks; _ } -> (
            let { Shape.name; fields } = blocks.(Obj.tag value) in
            match parts (instantiated declaration arguments fields) with
            | [ ("1", only) ] -> Named (name, Some only)
            | parts when has_ranks fields -> Named (name, Some (Tuple (List.map snd parts)))
            | parts -> Named (name, Some (Record parts))))
  in
  read 0 shape value

let read_or_unwritable ?on_array shape value =
  try read ?on_array shape value with Unwritable -> unwritable

let block tag parts =
  let block = Obj.new_block tag (List.length parts) in
  List.iteri (Obj.set_field block) parts;
  block

let rank_where is_it items =
  let ranked = List.mapi (fun rank it -> (rank, it)) (Array.to_list items) in
  match List.find_opt (fun (_, it) -> is_it it) ranked with
  | Some (rank, _) -> rank
  | None -> raise Wrong_type

let rec build (shape : Shape.t) datum : Obj.t =
  match (shape, datum) with
  | Int, Int number -> Obj.repr number
  | Float, Float number -> Obj.repr number
  | Float, Named ("nan", None) -> Obj.repr nan
  | Float, Named ("infinity", None) -> Obj.repr infinity
  | Float, Named ("neg_infinity", None) -> Obj.repr neg_infinity
  | Bool, Named ((("true" | "false") as name), None) -> Obj.repr (bool_of_string name)
  | Char, Char sign -> Obj.repr sign
  | String, Text text -> Obj.repr (Bytes.of_string text)
  (* A type that nothing has fixed is that of a value which nothing can look into. *)
  | Unit, Named ("()", None) | Option _, Named ("None", None) | Variable _, _ -> Obj.repr ()
  | List item, List items -> Obj.repr (Lists.map_long (build item) items)
  | Array item, Array items -> Obj.repr (Array.of_list (Lists.map_long (build item) items))
  | Option item, Named ("Some", Some it) | Ref item, Named ("ref", Some it) ->
      block 0 [ build item it ]
  | Queue item, Named ("Queue.of_seq", Some items) -> Obj.repr (Queue.of_seq (sequence item items))
  | Stack item, Named ("Stack.of_seq", Some items) -> Obj.repr (Stack.of_seq (sequence item items))
  | Table (key, item), Named ("Hashtbl.of_seq", Some entries) ->
      Obj.repr (Hashtbl.of_seq (Seq.map Obj.obj (sequence (Tuple [ key; item ]) entries)))
  | Function, Named _ -> function_of datum
  | Tuple shapes, Tuple items -> block 0 (build_all shapes items)
  | Declared ((lazy declaration), arguments), _ -> declared declaration arguments datum
  | _ -> raise Wrong_type

and build_all shapes items =
  if List.compare_lengths shapes items = 0 then List.map2 build shapes items else raise Wrong_type

and sequence item = function
  | Named ("List.to_seq", Some (List items)) -> List.to_seq (Lists.map_long (build item) items)
  | _ -> raise Wrong_type

and declared declaration arguments datum =
  let parts fields given =
    let shapes = List.map snd (instantiated declaration arguments fields) in
    match given with
    | _ when List.map fst fields = [ "1" ] -> build_all shapes [ given ]
    | Tuple items when has_ranks fields -> build_all shapes items
    | Record named when List.compare_lengths named fields = 0 ->
        build_all shapes (List.filter_map (fun (name, _) -> List.assoc_opt name named) fields)
    | _ -> raise Wrong_type
  in
  match (declaration.kind, datum) with
  (* OCaml lays out a record of floats as an array of them. *)
  | Record fields, _ when List.for_all (fun (_, it) -> it == Shape.Float) fields ->
      Obj.repr (Array.of_list (parts fields datum))
  | Record fields, _ -> block 0 (parts fields datum)
  | Variant { constants; _ }, Named (name, None) -> Obj.repr (rank_where (( = ) name) constants)
  | Variant { blocks; _ }, Named (name, Some given) ->
      let tag = rank_where (fun (it : Shape.constructor) -> it.name = name) blocks in
      block tag (parts blocks.(tag).fields given)
  | Variant _, _ -> raise Wrong_type

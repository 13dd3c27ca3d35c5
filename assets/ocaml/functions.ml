(* The program's named functions, and which of them leads to which. *)

type t = {
  id : int;
  ident : Ident.t;
  binding : Node.t;
  (* The expression that is the function. *)
  value : Node.t;
  lambda : Node.lambda;
  (* The functions that it is defined in, from the innermost. *)
  around : Ident.t list;
}

let name it = Ident.name it.ident

let arrows it =
  Typing.arrows it.value.environment (List.length it.lambda.patterns) it.value.node_type

(* The variables that its parameters bind. *)
let inputs it = List.concat_map Node.bound_by (List.filter_map Fun.id it.lambda.patterns)
let is_among idents ident = List.exists (Ident.same ident) idents

(* Every function of the program, in the order of their ids. *)
let all : t list ref = ref []
let find ident = List.find_opt (fun it -> Ident.same it.ident ident) !all

let defined_by node =
  match Node.definition node with Some (_, { kind = Function; _ }) as it -> it | _ -> None

let rec gather around (node : Node.t) =
  match defined_by node with
  | Some (ident, value) ->
      let id = List.length !all and lambda = Node.lambda value in
      all := !all @ [ { id; ident; binding = node; value; lambda; around } ];
      gather (ident :: around) value
  | None -> List.iter (gather around) node.children

let named_in node = List.filter_map find (Node.idents_in node)

let reached_from =
  let known = Hashtbl.create 16 in
  let rec add reached it =
    if List.memq it reached then reached else List.fold_left add (it :: reached) (named_in it.value)
  in
  fun it ->
    if not (Hashtbl.mem known it.id) then
      Hashtbl.add known it.id (List.fold_left add [] (named_in it.value));
    Hashtbl.find known it.id

let leads one other = List.memq other (reached_from one)

(* The functions that the node names, and all that these lead to. *)
let reached_by node = List.concat_map (fun it -> it :: reached_from it) (named_in node)

(* The nodes of the function, and of all that it leads to. *)
let nodes_reached it = List.concat_map (fun other -> Node.all other.value) (it :: reached_from it)
let family it = List.filter (fun other -> other == it || (leads it other && leads other it)) !all

(* The nodes of a function, without those of the functions that it defines. *)
let own_nodes it =
  let rec from (node : Node.t) =
    if Option.is_some (defined_by node) then [] else node :: List.concat_map from node.children
  in
  from it.value

let calls_itself it = is_among (List.filter_map Node.ident_of (own_nodes it)) it.ident

(* Whether it leads back to a function that it is defined in, and so is only a part of that one. *)
let is_inner_part it = List.exists (leads it) (List.filter_map find it.around)

(* Whether it is the loop of another function, as `try_column` is for `place`. *)
let is_loop_of_another it =
  let is_served other = other != it && (not (calls_itself other)) && not (is_inner_part other) in
  is_inner_part it || (calls_itself it && List.exists is_served (family it))

let is_recursive it = leads it it && not (is_loop_of_another it)

(* How many calls to its family one call may make, counting two for any in a loop. *)
let most_calls it =
  let kin = List.map (fun other -> other.ident) (family it) in
  let rec count (node : Node.t) =
    let sum nodes = List.fold_left (fun total it -> total + count it) 0 nodes in
    let most nodes = List.fold_left (fun total it -> max total (count it)) 0 nodes in
    match (node.kind, node.children) with
    | Name (Pident ident), _ -> if is_among kin ident then 2 else 0
    | Apply, { kind = Name (Pident ident); _ } :: arguments when is_among kin ident ->
        (if List.length arguments < List.length it.lambda.patterns then 2 else 1) + sum arguments
    | (Function | For _ | While), children -> 2 * sum children
    | If, test :: branches -> count test + most branches
    | _, children ->
        let cases, others = List.partition Node.is_case children in
        sum others + most cases
  in
  List.fold_left (fun total body -> max total (count body)) 0 it.lambda.bodies

(* Whether its calls go down one path, and so do those of all that it leads to. *)
let is_loop it =
  let is_straight other = (not (leads other other)) || most_calls other <= 1 in
  List.for_all is_straight (it :: reached_from it)

let printers =
  [ "print_string"; "print_bytes"; "print_char"; "print_int"; "print_float"; "print_endline" ]
  @ [ "print_newline"; "output_string"; "output_char"; "Printf.printf"; "Printf.fprintf" ]
  @ [ "Format.printf"; "Format.print_string"; "Format.print_int" ]

let is_printer node = List.exists (fun it -> Node.standard_name node = Some it) printers

let prints it = List.exists is_printer (nodes_reached it)

(* Beside a search, a loop that prints only shows its answer. [wanted] is the user's own choice. *)
let to_record ~wanted =
  let has_search = List.exists (fun it -> is_recursive it && not (is_loop it)) !all in
  let only_shows it = has_search && is_loop it && prints it in
  List.filter (fun it -> Some (name it) = wanted || (is_recursive it && not (only_shows it))) !all

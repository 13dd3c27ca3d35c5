(* What the text of a recorded function says of it: `Function`, in `src/program/recording`. *)

let is_word text =
  let is_letter = function 'a' .. 'z' | 'A' .. 'Z' | '0' .. '9' -> true | _ -> false in
  text <> "" && String.for_all is_letter text

let names_in nodes =
  let name (node : Node.t) =
    match node.kind with Name path -> Some (Path.last path) | _ -> None
  in
  List.filter (fun it -> is_word (String.sub it 0 1)) (List.filter_map name nodes)

let leading_to it = it :: List.filter (fun other -> Functions.leads other it) !Functions.all
let names_any functions node = List.exists (Fun.flip List.memq functions) (Functions.named_in node)

(* The names that the function and its helpers use, and those of the code that starts it. *)
let names_around (it : Functions.t) ~top_level =
  let callers = leading_to it in
  let is_starter node = Option.is_none (Functions.defined_by node) && names_any callers node in
  let starters = List.filter is_starter top_level in
  let starting = List.concat_map Node.all starters in
  let bound = List.concat_map Node.bound_by starting @ List.concat_map Functions.inputs callers in
  List.map Functions.name callers
  @ List.map Ident.name bound
  @ names_in (Functions.nodes_reached it @ starting)
  |> List.sort_uniq compare

(* Its strings and characters, and the numbers of the lists and tuples that it writes out. *)
let written_items nodes =
  let item (node : Node.t) = match node.kind with Constant it | Text it -> Some it | _ -> None in
  let of_node (node : Node.t) =
    match node.kind with Text it -> [ it ] | Other -> List.filter_map item node.children | _ -> []
  in
  List.sort_uniq compare (List.filter is_word (List.concat_map of_node nodes))

(* Whether it has no loop around its calls, but one over constants. *)
let has_fixed_choices (it : Functions.t) =
  let callers = leading_to it in
  let is_open_loop (node : Node.t) =
    match node.kind with
    | For _ ->
        let bounds = Lists.first 2 node.children in
        List.concat_map Node.idents_in bounds <> []
    | While | Function -> true
    | _ -> false
  in
  let inner = List.concat_map Node.all it.lambda.bodies in
  Functions.calls_itself it
  && not (List.exists (fun node -> is_open_loop node && names_any callers node) inner)

let count_tests nodes =
  let tests (node : Node.t) =
    match node.kind with
    | If -> 1
    | _ when Node.applies [ "&&"; "||"; "List.filter" ] node -> 1
    | _ -> max 0 (List.length (List.filter Node.is_case node.children) - 1)
  in
  List.fold_left (fun total node -> total + tests node) 0 nodes

(* Whether all that it tests, besides its base case, is that an item is not yet in an argument. *)
let only_refuses_repeats (it : Functions.t) =
  let looks_in_input node =
    match Node.arguments_of [ "List.mem"; "Array.mem" ] node with
    | Some [ { kind = Name _; _ }; { kind = Name (Pident items); _ } ] ->
        Functions.is_among (Functions.inputs it) items
    | _ -> false
  in
  let nodes = Node.all it.value in
  count_tests nodes = 2 && List.exists looks_in_input nodes

(* For each reference that gets one more item, as in `found := t :: !found`, the line. *)
let additions nodes =
  let addition node =
    match Node.arguments_of [ ":=" ] node with
    | Some [ { kind = Name (Pident ident); _ }; value ] -> (
        match Node.shape value with
        | List _ -> Some (Ident.name ident, Stream.int (Node.first_line node))
        | _ -> None)
    | _ -> None
  in
  List.filter_map addition nodes

(* The recorded functions that are named in the arguments of a call to this one. *)
let fed_by it ~top_level ~recorded =
  let arguments (node : Node.t) =
    match (node.kind, node.children) with
    | Apply, callee :: arguments when names_any (leading_to it) callee -> arguments
    | _ -> []
  in
  let given = List.concat_map arguments (List.concat_map Node.all top_level) in
  let feeding = List.filter (( != ) it) (List.concat_map Functions.reached_by given) in
  let bit number other = if List.memq other feeding then Calls.bit_of number else 0 in
  List.fold_left ( lor ) 0 (List.mapi bit recorded)

(* Whether the node is a test such as `j = l || abs (i - k) = abs (j - l)`, or its negation. *)
let tests_diagonals node =
  let sides = Node.arguments_of [ "="; "<>"; "=="; "!=" ] in
  let is_distance side =
    match Node.arguments_of [ "abs" ] side with
    | Some [ inner ] -> Node.applies [ "-" ] inner
    | _ -> false
  in
  let compares_distances test =
    match sides test with
    | Some both ->
        List.exists is_distance both
        && List.for_all (fun it -> is_distance it || Node.applies [ "-" ] it) both
    | None -> false
  in
  match Node.arguments_of [ "||"; "&&" ] node with
  | Some tests ->
      List.for_all (fun it -> Option.is_some (sides it)) tests
      && List.length (List.filter compares_distances tests) = 1
  | None -> false

(* OCaml computes the operands of `f a + f b`, and the parts of `(f a, f b)`, from the right. *)
let mirrored_line (it : Functions.t) =
  let recurs (node : Node.t) = node.kind != Function && names_any (Functions.family it) node in
  let is_mirrored (node : Node.t) =
    let operands =
      match (node.kind, node.children) with
      | Apply, _ :: arguments when not (Node.applies [ "&&"; "||" ] node) -> arguments
      | Other, parts -> parts
      | _ -> []
    in
    List.length (List.filter recurs operands) > 1
  in
  Option.map Node.first_line (List.find_opt is_mirrored (Functions.own_nodes it))

(* A call to the last function that leads to a recorded one, if its arguments are easily made up. *)
let suggested_call recorded =
  let example : Shape.t -> string option = function
    | Unit -> Some "()"
    | Int -> Some "4"
    | String -> Some {|"abc"|}
    | List (Int | Variable _) -> Some "[3; 1; 2]"
    | Array (Int | Variable _) -> Some "[|3; 1; 2|]"
    | _ -> None
  in
  let is_entry (it : Functions.t) =
    it.around == [] && List.exists (fun other -> it == other || Functions.leads it other) recorded
  in
  let call_to (it : Functions.t) =
    match Functions.arrows it with
    | [ { parameter_type; _ } ], _ ->
        let argument = example (Typing.shape it.value.environment parameter_type) in
        Option.map (Printf.sprintf "%s %s" (Functions.name it)) argument
    | _ -> None
  in
  Option.bind (List.find_opt is_entry (List.rev !Functions.all)) call_to

let describe (it : Functions.t) ~parameters ~top_level ~recorded =
  let nodes = Node.all it.value and tests = count_tests (Node.all it.value) in
  let is_helper other = not (Functions.leads other it) in
  Stream.(
    record
      [
        ("name", text (Functions.name it));
        ("first_line", int (Node.first_line it.binding));
        ("last_line", int (Node.last_line it.binding));
        ("parameters", texts parameters);
        ("own_names", texts (List.map Ident.name (List.rev (it.ident :: it.around))));
        ("names_around", texts (parameters @ names_around it ~top_level));
        ("calls_itself", bool (Functions.leads it it && not (Functions.is_loop it)));
        ("may_have_helpers", bool (List.exists is_helper (Functions.reached_from it)));
        ("written_items", texts (written_items nodes));
        ("has_fixed_choices", bool (has_fixed_choices it));
        (* The first test is that of its base case. *)
        ("tests_choices", bool (tests > 1));
        ("only_refuses_repeats", bool (only_refuses_repeats it));
        ("always_recurs", bool (Functions.calls_itself it && tests = 0));
        ("indented_start", null);
        ("fed_by", int (fed_by it ~top_level ~recorded));
        ("additions", record (additions nodes));
        ("tests_diagonals", bool (List.exists tests_diagonals (Functions.nodes_reached it)));
        ("mirrored_line", option int (mirrored_line it));
      ])

(* The functions that have nothing to do with any recorded one. *)
let apart_from recorded =
  let is_linked it other = it == other || Functions.leads it other || Functions.leads other it in
  List.filter (fun it -> not (List.exists (is_linked it) recorded)) !Functions.all

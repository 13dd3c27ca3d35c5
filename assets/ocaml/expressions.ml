(* Finds the expressions in which a function waits for its own calls, such as `n * fact (n - 1)`. *)

let span (first : Node.t) (last : Node.t) =
  let place (it : Lexing.position) = [ it.pos_lnum; it.pos_cnum - it.pos_bol ] in
  Stream.array (List.map Stream.int (place first.location.loc_start @ place last.location.loc_end))

(* A call in a function or a loop may be made many times, and a pattern may hide a variable. *)
let rec parts_of (node : Node.t) =
  match node.kind with
  | Function | For _ | While | Let | Case -> []
  | _ -> node :: List.concat_map parts_of node.children

(* The text goes from the start of one node to the end of another, as in `if test`. *)
let describe ~recorded ~is_result first last =
  let call (node : Node.t) =
    match (node.kind, node.children) with
    | Apply, callee :: _ when List.exists (Fun.flip List.memq recorded) (Functions.named_in callee)
      ->
        let with_span site = Stream.array [ Stream.int site; span node node ] in
        Option.map with_span (List.assq_opt callee !Sites.numbers)
    | _ -> None
  in
  let is_variable (node : Node.t) =
    Option.is_some (Node.ident_of node) && not node.location.loc_ghost
  in
  let parts = parts_of last in
  let calls = List.filter_map call parts in
  let variables = List.map (fun it -> span it it) (List.filter is_variable parts) in
  let fields =
    [ ("span", span first last); ("is_result", Stream.bool is_result) ]
    @ [ ("calls", Stream.array calls); ("variables", Stream.array variables) ]
  in
  if calls <> [] then Stream.write (Stream.tagged "expression" (Stream.record fields))

let describe_all recorded =
  let describe = describe ~recorded in
  let rec visit ~is_result (node : Node.t) =
    let in_case case = visit ~is_result (Node.last_child case) in
    match (node.kind, node.children) with
    | Binding, _ -> describe ~is_result:false node (Node.last_child node)
    | (Let | Sequence), children ->
        let last = Node.last_child node in
        List.iter (fun it -> visit ~is_result:(is_result && it == last) it) children
    | If, test :: branches ->
        describe ~is_result:false node test;
        List.iter (visit ~is_result) branches
    | Match, matched :: cases ->
        describe ~is_result:false node matched;
        List.iter in_case cases
    | Try, body :: cases ->
        visit ~is_result body;
        List.iter in_case cases
    | (For _ | While), _ -> visit ~is_result:false (Node.last_child node)
    | _ -> describe ~is_result node node
  in
  List.iter (fun (it : Functions.t) -> List.iter (visit ~is_result:true) it.lambda.bodies) recorded

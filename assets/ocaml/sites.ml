(* Marks the places where the program names one of its functions, or one that prints. The added code
   refers to them by number. *)

let call_sites : Calls.site list ref = ref []
let print_sites : Console.site list ref = ref []

(* The number of each site of a call, by the node that names the function. *)
let numbers : (Node.t * int) list ref = ref []

(* Adds to a table that is kept backwards, and returns the item's number. *)
let register table item =
  table := item :: !table;
  List.length !table - 1

(* Where an expression stands. *)
type context = {
  (* The variables that its function has bound so far, beyond its parameters. *)
  locals : Ident.t list;
  (* The innermost function that has a frame of its own. *)
  owner : Functions.t option;
  (* The innermost loop or anonymous function in that one. *)
  loop : Node.t option;
  is_conditional : bool;
  (* `HelperUse`, in `src/program/recording/helpers.rs`. *)
  usage : Stream.json;
}

let outside =
  { locals = []; owner = None; loop = None; is_conditional = false; usage = Stream.null }

let usage role ~has_own_test = Stream.(array [ text role; bool has_own_test ])

let leads_back context node =
  let is_kin owner it = Functions.leads it owner && Functions.leads owner it in
  match context.owner with
  | Some owner -> List.exists (is_kin owner) (Functions.named_in node)
  | None -> false

let in_test context (test : Node.t) =
  let operands = List.concat (List.filter_map (Node.arguments_of [ "&&"; "||" ]) (Node.all test)) in
  let has_own_test = List.exists (fun it -> Functions.named_in it == []) operands in
  let role =
    match context.loop with
    | None -> "test"
    | Some loop -> if leads_back context loop then "guard" else "filter"
  in
  { context with usage = usage role ~has_own_test }

let name_function context (node : Node.t) (callee : Functions.t) ~recorded =
  let is_helper = Plan.role_of callee ~recorded = Helper in
  let idents = if is_helper then [] else Plan.distinct context.locals in
  let locals = List.filter_map (Plan.visible node) idents and general = callee.value.node_type in
  let is_in_file = node.location.loc_start.pos_fname = Phrases.own_file in
  let site : Calls.site =
    {
      number = List.length !call_sites;
      line = (if is_in_file then Node.first_line node else 0);
      callee = callee.id;
      arity = List.length (fst (Functions.arrows callee));
      instance = Typing.instance node.environment ~general ~used:node.node_type;
      locals = Plan.variables ~first_cell:0 locals;
      usage = context.usage;
    }
  in
  numbers := (node, site.number) :: !numbers;
  Rewriting.wrap node
    "if Ariane.Calls.skips %d then ariane_hole else Ariane.Calls.via %d ariane_frame %s ariane_hole"
    callee.id (register call_sites site)
    (Plan.cells (Plan.names_of locals))

let rec words_in (node : Node.t) =
  match (node.kind, Node.arguments_of [ "^" ] node) with
  | Text text, _ when text <> "" -> [ text ]
  | _, Some parts -> List.concat_map words_in parts
  | _ -> []

let name_printer context (node : Node.t) arguments ~plain_numbers =
  let calls_nothing = List.concat_map Functions.named_in arguments == [] in
  let is_plain ident = Functions.is_among plain_numbers ident in
  let named = List.concat_map Node.idents_in arguments in
  let site : Console.site =
    {
      line = Node.first_line node;
      words = List.concat_map words_in arguments;
      is_conditional = context.is_conditional;
      is_independent = calls_nothing && named <> [] && List.for_all is_plain named;
    }
  in
  Rewriting.wrap node "Ariane.Console.at %d; ariane_hole" (register print_sites site)

let mark top_level ~recorded ~plain_numbers =
  let rec visit context (node : Node.t) =
    let under_test = { context with is_conditional = true } in
    let in_loop = { under_test with loop = Some node; usage = Stream.null } in
    let with_patterns context =
      let bound = List.concat_map Node.bound_by (node :: node.children) in
      { context with locals = context.locals @ bound }
    in
    let defined = Option.bind (Functions.defined_by node) (fun (it, _) -> Functions.find it) in
    match (node.kind, node.children, defined) with
    | _, _, Some it when Plan.is_wrapped it ~recorded ->
        let locals = if List.memq it recorded then [] else context.locals @ Functions.inputs it in
        visit_function { outside with locals; owner = Some it; is_conditional = true } it.value
    (* Wrapping `let alias = f` would make it lose its polymorphism. *)
    | Binding, [ _; { kind = Name _; _ } ], _ -> ()
    | Name (Pident ident), _, _ ->
        let callee = Option.to_list (Functions.find ident) in
        List.filter (Plan.is_wrapped ~recorded) callee
        |> List.iter (name_function context node ~recorded)
    | Name _, _, _ when Functions.is_printer node -> name_printer context node [] ~plain_numbers
    | Apply, callee :: arguments, _ when Functions.is_printer callee ->
        name_printer context callee arguments ~plain_numbers;
        List.iter (visit context) arguments
    | Apply, callee :: arguments, _ ->
        if Node.applies [ "raise"; "failwith"; "invalid_arg" ] node then
          Rewriting.wrap callee "Ariane.Calls.raising %d ariane_hole" (Node.first_line node);
        visit context callee;
        List.iter (visit (for_arguments context callee arguments)) arguments
    | If, test :: branches, _ ->
        visit (in_test context test) test;
        List.iter (visit under_test) branches
    | Case, [ _; guard; body ], _ ->
        visit (in_test (with_patterns under_test) guard) guard;
        visit (with_patterns under_test) body
    | Case, children, _ -> List.iter (visit (with_patterns under_test)) children
    (* An exception may cut its body short. *)
    | Try, children, _ -> List.iter (visit under_test) children
    | (Function | For _ | While), children, _ -> List.iter (visit (with_patterns in_loop)) children
    | Let, children, _ ->
        let patterns = List.concat_map (fun (it : Node.t) -> it.children) children in
        let bound = List.concat_map Node.bound_by patterns in
        List.iter (visit { context with locals = context.locals @ bound }) children
    | _, children, _ -> List.iter (visit context) children
  (* What a helper is given decides nothing. A loop of the library goes through candidates. *)
  and for_arguments context callee arguments =
    let is_search argument = Node.shape argument == Function && leads_back context argument in
    match Node.standard_name callee with
    | None -> { context with usage = Stream.null }
    | Some _ when List.exists is_search arguments ->
        { context with usage = usage "candidates" ~has_own_test:false }
    | Some _ -> context
  (* Goes down past the function's parameters, which are no loop. *)
  and visit_function context (node : Node.t) =
    match (node.kind, List.filter (Fun.negate Node.is_pattern) node.children) with
    | Function, [ { kind = Case; children = [ _; body ]; _ } ] -> visit_function context body
    | Function, [ body ] when not (Node.is_case body) -> visit_function context body
    | Function, cases -> List.iter (visit context) cases
    | _ -> visit context node
  in
  List.iter (visit outside) top_level;
  Calls.sites := Array.of_list (List.rev !call_sites);
  Console.sites := Array.of_list (List.rev !print_sites)

(* Runs a solution's file, and gathers the calls that will be its cases. *)

let most_inner_cases = 200
let calls_before_thinning = 1000

(* The multiples of this number are spread evenly between whole numbers, and have no period that
   could fall in step with a loop of the program. *)
let golden_ratio = 0.6180339887498949

type drawn = { draw : float; call : Outcome.call }

(* The distinct calls to one question. Those of the file's body have a draw below zero. *)
type sample = {
  globals : Program.definition list;
  kept : (string, drawn) Hashtbl.t;
  mutable count : int;
  mutable taken : int;
  mutable share : float;
}

(* A place where the solution names one of its functions, outside that function. *)
type site = {
  arity : int;
  (* What the function's type variables stand for there. *)
  instance : Shape.bindings;
  signature : Signature.t;
  line : int;
  sample : sample option;
  is_in_body : bool;
}

let sites : (int, site) Hashtbl.t = Hashtbl.create 64

(* What the type variables of the open calls stand for. *)
let bindings : Shape.bindings ref = ref []

(* The lines of the file's body whose calls cannot be written. *)
let left_out : (int, unit) Hashtbl.t = Hashtbl.create 16

let keep sample site values ~draw =
  let read shape = Memory.read (Shape.substitute !bindings shape) in
  match Signature.arguments_in values site.signature ~read with
  | exception Memory.Unwritable -> if site.is_in_body then Hashtbl.replace left_out site.line ()
  | arguments -> (
      let call : Outcome.call = { arguments; globals = Part.values_of sample.globals } in
      let key = Marshal.to_string call [ No_sharing ] in
      match Hashtbl.find_opt sample.kept key with
      | Some earlier when earlier.draw <= draw -> ()
      | _ -> Hashtbl.replace sample.kept key { draw; call })

let consider site values sample =
  sample.count <- sample.count + 1;
  let draw = Float.rem (float sample.count *. golden_ratio) 1. in
  if site.is_in_body then keep sample site values ~draw:(-1.)
  else if draw < sample.share then (
    sample.taken <- sample.taken + 1;
    if sample.taken mod calls_before_thinning = 0 then sample.share <- sample.share /. 2.;
    keep sample site values ~draw)

let via number callee =
  let site = Hashtbl.find sites number in
  let watcher values run =
    Option.iter (consider site values) site.sample;
    if site.instance == [] then run ()
    else
      let outer = !bindings in
      bindings := List.map (fun (id, it) -> (id, Shape.substitute outer it)) site.instance @ outer;
      Fun.protect run ~finally:(fun () -> bindings := outer)
  in
  Callable.watched site.arity watcher callee

let known_as code (closure : 'f) : 'f =
  Hashtbl.replace Memory.functions (Datum.read code) (Obj.repr closure);
  closure

(* The code of a function, if it makes sense in any program. *)
let standalone_code (node : Node.t) ~source =
  let own = List.concat_map Node.bound_by (Node.all node) in
  let is_own ident = List.exists (Ident.same ident) own in
  let is_typed code =
    let as_read_back () = Lexing.from_string (Datum.written (Datum.read code)) in
    let environment = Lazy.force Phrases.initial_environment in
    match Compiler.typed environment (Parse.implementation (as_read_back ())) with
    | _ -> true
    | exception _ -> false
  in
  let text = Text.on_one_line (Sheet.text_of source node.location) in
  (* In `let double x = 2 * x`, the function's own text is `x = 2 * x`. *)
  let anonymous sign = "fun " ^ String.sub text 0 sign ^ "->" ^ Text.from (sign + 1) text in
  let codes = text :: Option.to_list (Option.map anonymous (String.index_opt text '=')) in
  if List.for_all is_own (Node.idents_in node) then List.find_opt is_typed codes else None

(* A function that is given as an argument goes into a case as its code. *)
let mark_code (program : Program.t) (argument : Node.t) ~source =
  let is_named (it : Program.definition) =
    Option.equal Ident.same (Node.ident_of argument) (Some it.ident)
  in
  let written =
    match List.find_opt is_named program.definitions with Some it -> it.value | None -> argument
  in
  let mark = Rewriting.wrap argument "Ariane.Harvest.known_as %S ariane_hole" in
  if Node.shape argument == Function then Option.iter mark (standalone_code written ~source)

let mark_sites (program : Program.t) samples ~source =
  let nodes = List.concat_map Program.all_nodes program.phrases in
  let defined = List.filter_map Node.definition nodes in
  let mark (node : Node.t) ident (value : Node.t) ~is_in_body =
    let general = value.node_type and environment = node.environment in
    let instance = Typing.instance environment ~general ~used:node.node_type in
    let arity = List.length (Signature.of_type environment general).parameters in
    let signature = Signature.of_type environment node.node_type in
    let is_whole = List.length signature.parameters = arity in
    let sample = if is_whole then List.assq_opt ident samples else None in
    if arity > 0 && (instance != [] || Option.is_some sample) then (
      let number = Hashtbl.length sites in
      let line = Node.first_line node in
      Hashtbl.add sites number { arity; instance; signature; line; sample; is_in_body };
      Rewriting.wrap node "Ariane.Harvest.via %d ariane_hole" number)
  in
  let rec visit ~is_in_body around (node : Node.t) =
    match (Node.definition node, Node.ident_of node) with
    (* Wrapping `let alias = f` would make it lose its polymorphism. *)
    | Some (_, { kind = Name _; _ }), _ -> ()
    | Some (ident, value), _ -> visit ~is_in_body (ident :: around) value
    | None, Some named when not (List.exists (Ident.same named) around) ->
        List.find_opt (fun (it, _) -> Ident.same it named) defined
        |> Option.iter (fun (ident, value) -> mark node ident value ~is_in_body)
    | None, _ -> List.iter (visit ~is_in_body around) node.children
  in
  let visit_phrase (phrase : Program.phrase) =
    let is_in_body = not (List.exists Program.is_function (Program.definitions_in phrase)) in
    List.iter (visit ~is_in_body []) phrase.nodes
  in
  let mark_arguments (node : Node.t) =
    match (node.kind, node.children) with
    | Apply, { kind = Name (Pident callee); _ } :: arguments
      when List.exists (fun (it, _) -> Ident.same it callee) samples ->
        List.iter (mark_code program ~source) arguments
    | _ -> ()
  in
  List.iter mark_arguments nodes;
  List.iter visit_phrase program.phrases

let calls_of sample =
  let all = List.sort compare (List.of_seq (Hashtbl.to_seq_values sample.kept)) in
  let of_body, inner = List.partition (fun it -> it.draw < 0.) all in
  let inner = Lists.first most_inner_cases inner in
  List.rev_map (fun it -> it.call) (List.rev_append of_body inner)

(* The calls to each of these functions, by its name. *)
let run ({ program; source; _ } : Solution.t) (functions : Program.definition list) =
  let sample (it : Program.definition) =
    let globals = Part.globals_in (Program.needed_by [ it.phrase ] program) program in
    (it.ident, { globals; kept = Hashtbl.create 256; count = 0; taken = 0; share = 1. })
  in
  let samples = List.map sample functions in
  mark_sites program samples ~source;
  List.iter Part.wrap (List.filter Part.is_global program.definitions);
  let start = Callable.compile program.phrases ~last:(List.hd functions).name in
  Part.give [] [];
  Random.init 0;
  let ending = Clock.within ~seconds:Solution.most_seconds ~file:Program.solution_file start in
  match ending with
  | Ok _ | Error { error = Clock.Exited; _ } ->
      List.map (fun (ident, sample) -> (Ident.name ident, calls_of sample)) samples
  | Error { error = Clock.Too_slow; line } ->
      Sheet.refuse "endless" [ ("line", Stream.option Stream.int line) ]
  | Error failure ->
      let ending = Outcome.ending_of failure program.environment in
      Sheet.refuse_for "crashed" (Outcome.exception_json ~cause:"program" ending)

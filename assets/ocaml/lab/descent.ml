(* Finds the first wrong call under a case that fails: Shapiro's algorithmic debugging. *)

let most_calls = 3000
let deepest = 200
let most_questions = 300

(* The solution gives up on a call sooner than on a case, since many may be out of its domain. *)
let seconds_to_answer = 0.2

(* Noting the calls takes far longer than making them. *)
let seconds_to_watch = 3.

type sighting = {
  rank : int;
  call : Outcome.call;
  mutable outcome : Outcome.t option;
  (* The last one comes first. *)
  mutable callees : sighting list;
}

let arity = ref 0
let watcher = ref (fun _ run -> run ())
let via callee = Callable.watched !arity !watcher callee

(* The calls under the case, or `None` if they take too long. *)
let tree_of ({ callable; _ } : Attempt.t) (case : Cases.case) =
  let { Callable.definition; program; reading; phrases; _ } = callable in
  let names_it node = Option.equal Ident.same (Node.ident_of node) (Some definition.ident) in
  let sites = List.filter names_it (Program.all_nodes definition.phrase) in
  List.iter (fun it -> Rewriting.wrap it "Ariane.Descent.via ariane_hole") sites;
  let watched = Callable.of_phrases definition program reading phrases in
  (* A function calls itself with the types that it has been given. *)
  let signature = Callable.signature_for case.call.arguments watched in
  let root = { rank = 0; call = case.call; outcome = None; callees = [] } in
  let count = ref 0 and path = ref [ root ] in
  let note values run =
    let read shape = Memory.read_or_unwritable shape in
    let arguments = Signature.arguments_in values signature ~read in
    let is_given (name, _) = List.mem_assoc name case.call.globals in
    let globals = List.filter is_given (Part.values_of watched.globals) in
    let sighting = { rank = !count; call = { arguments; globals }; outcome = None; callees = [] } in
    let caller = List.hd !path and start = Buffer.length Clock.printed in
    caller.callees <- sighting :: caller.callees;
    path := sighting :: !path;
    let result = try Ok (run ()) with error -> Error { Clock.error; line = None } in
    let printed = Buffer.sub Clock.printed start (Buffer.length Clock.printed - start) in
    path := List.tl !path;
    sighting.outcome <- Some (Outcome.of_result watched signature values result ~printed);
    match result with Ok value -> value | Error { error; _ } -> raise error
  in
  arity := List.length signature.parameters;
  (watcher :=
     fun values run ->
       incr count;
       if !count < most_calls && List.length !path < deepest then note values run else run ());
  let outcome = Outcome.of_call watched case.call ~seconds:seconds_to_watch in
  if outcome.ending = Too_slow then None else Some root

(* The solution may answer a call with a negative number, but only by chance. *)
let is_strange (question : Cases.question) (call : Outcome.call) =
  let is_negative : Datum.t -> bool = function Int number -> number < 0 | _ -> false in
  let is_ever_negative rank =
    let argument (case : Cases.case) = List.nth_opt case.call.arguments rank in
    List.exists is_negative (List.filter_map argument question.cases)
  in
  let is_strange rank argument =
    argument = Datum.unwritable || (is_negative argument && not (is_ever_negative rank))
  in
  List.filteri is_strange call.arguments <> []

type wrong_call = { rank : int; mismatch : Attempt.mismatch }

(* There is none if the failure is one of time or of globals, which no one call is blamed for. *)
let first_wrong_call (attempt : Attempt.t) solution (failure : Attempt.mismatch) =
  let question = attempt.question in
  let asked = ref [ failure.case.call ] and compared = Cases.compared question in
  let mismatch_of { call; outcome; _ } =
    if List.mem call !asked || List.length !asked > most_questions || is_strange question call then
      None
    else (
      asked := call :: !asked;
      match (Solution.answer ~seconds:seconds_to_answer question.name call solution, outcome) with
      | ({ ending = Returned result; _ } as answer), Some outcome when result <> Datum.unwritable ->
          Attempt.compare attempt (Cases.expecting call answer compared ~changes:[]) outcome
      | _ | (exception Memory.Wrong_type) -> None)
  in
  let rec descend depth (sighting : sighting) mismatch =
    let wrong callee = Option.map (fun it -> (callee, it)) (mismatch_of callee) in
    match List.find_map wrong (List.rev sighting.callees) with
    | Some (callee, its) -> descend (depth + 1) callee its
    (* The calls go on being wrong further down than they were noted. *)
    | None when depth + 1 >= deepest -> { rank = 0; mismatch = failure }
    | None -> { rank = sighting.rank; mismatch }
  in
  if failure.outcome.ending = Too_slow || question.changes <> [] then None
  else Option.map (fun root -> descend 0 root failure) (tree_of attempt failure.case)

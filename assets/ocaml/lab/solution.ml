(* The teacher's solution, which answers calls and judges answers. *)

type t = { source : string; program : Program.t; callables : (string, Callable.t) Hashtbl.t }

(* For the whole file, and so for any one of its calls. *)
let most_seconds = 20.

let of_source source =
  let program = Program.of_source ~file:Program.solution_file source in
  { source; program; callables = Hashtbl.create 16 }

let definition name solution = Option.get (Program.find name solution.program)

(* Its statements are never run: what they have done to a global is in each case. *)
let compiled name solution =
  let definition = definition name solution in
  let reading : Part.reading = { keeps_globals = false; runs_all = false } in
  Part.phrases_for definition solution.program reading ~questions:[] ~given:[]
  |> Callable.of_phrases definition solution.program reading

let callable name solution =
  if not (Hashtbl.mem solution.callables name) then
    Hashtbl.add solution.callables name (compiled name solution);
  Hashtbl.find solution.callables name

let answer ?(seconds = most_seconds) name call solution =
  Outcome.of_call (callable name solution) call ~seconds

let arity name solution =
  List.length (Signature.general (definition name solution) solution.program).parameters

let has_judge name solution = Option.is_some (Program.find (Cases.judge_of name) solution.program)

(* Such a judge has a last parameter, for the arguments as the call has left them. *)
let judges_changes name solution =
  has_judge name solution && arity (Cases.judge_of name) solution = arity name solution + 2

(* A judge that crashes on an answer does not accept it. *)
let accepts name (call : Outcome.call) ~result ~left solution =
  let left = List.map (function Datum.Labelled (_, it) | it -> it) left in
  let after = match left with [ only ] -> only | several -> Datum.Tuple several in
  let judged = if judges_changes name solution then [ result; after ] else [ result ] in
  let call = { call with arguments = call.arguments @ judged } in
  match answer ~seconds:2. (Cases.judge_of name) call solution with
  | { ending; _ } -> ending = Returned (Datum.constant "true")
  | exception Memory.Wrong_type -> false

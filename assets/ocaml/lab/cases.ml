(* A question with its cases: `QuestionCases`, in `src/lab/cases.rs`, which explains the fields. *)

type case = {
  call : Outcome.call;
  returns : Datum.t option;
  raises : Datum.t option;
  leaves : Datum.t list option;
  prints : string option;
  milliseconds : int;
}

type question = {
  name : string;
  signature : string;
  comparison : string;
  uses : string list;
  reads : string list;
  changes : string list;
  unchecked : string option;
  has_judge : bool;
  makes_copy : bool;
  is_recursive : bool;
  cases : case list;
}

let judge_of name = "accept_" ^ name

(* The words that go with an exception are the student's own, unless they come from the call. *)
let compared_exception (call : Outcome.call) name (payload : Datum.t option) : Datum.t =
  let arguments = Datum.written_arguments call.arguments in
  match payload with
  | Some (Text text) when Text.position_of (Datum.quoted text) arguments = None ->
      Datum.constant name
  | _ -> Named (name, payload)

(* The arguments after a call, and then the globals whose changes are compared. *)
let left_by (outcome : Outcome.t) ~changes =
  let global name =
    Option.value (List.assoc_opt name outcome.after.globals) ~default:Datum.unwritable
  in
  outcome.after.arguments @ List.map global changes

type compared = { result : bool; arguments : bool; printing : bool }

let compared question =
  let any part = List.exists (fun it -> Option.is_some (part it)) question.cases in
  {
    result = any (fun it -> it.returns);
    arguments = any (fun it -> it.leaves);
    printing = any (fun it -> it.prints);
  }

(* The case that expects this outcome of the solution. *)
let expecting call (outcome : Outcome.t) compared ~changes =
  let milliseconds = int_of_float (1000. *. outcome.seconds) in
  let empty = { call; returns = None; raises = None; leaves = None; prints = None; milliseconds } in
  let only_if is_compared it = if is_compared then Some it else None in
  match outcome.ending with
  | Too_slow -> empty
  | Raised { name; payload; _ } ->
      { empty with raises = Some (compared_exception call name payload) }
  | Returned result ->
      {
        empty with
        returns = only_if compared.result result;
        leaves = only_if compared.arguments (left_by outcome ~changes);
        prints = only_if compared.printing outcome.printed;
      }

let case_json case =
  let optional write = Stream.option (fun it -> Stream.text (write it)) in
  Stream.record
    [
      ("arguments", Stream.text (Datum.written_arguments case.call.arguments));
      ("globals", Stream.text (Datum.written_fields case.call.globals));
      ("returns", optional Datum.written case.returns);
      ("raises", optional Datum.written case.raises);
      ("leaves", optional Datum.written_arguments case.leaves);
      ("prints", optional Fun.id case.prints);
      ("milliseconds", Stream.int case.milliseconds);
    ]

let to_json question =
  Stream.record
    [
      ("function", Stream.text question.name);
      ("signature", Stream.text question.signature);
      ("comparison", Stream.text question.comparison);
      ("uses", Stream.texts question.uses);
      ("reads", Stream.texts question.reads);
      ("changes", Stream.texts question.changes);
      ("unchecked", Stream.option Stream.text question.unchecked);
      ("has_judge", Stream.bool question.has_judge);
      ("makes_copy", Stream.bool question.makes_copy);
      ("is_recursive", Stream.bool question.is_recursive);
      ("cases", Stream.array (Lists.map_long case_json question.cases));
    ]

let case_of request =
  let optional name read = Option.map read Request.(option text (field name request)) in
  let arguments = Option.value (optional "arguments" Datum.read_arguments) ~default:[] in
  {
    call = { arguments; globals = Option.value (optional "globals" Datum.read_fields) ~default:[] };
    returns = optional "returns" Datum.read;
    raises = optional "raises" Datum.read;
    leaves = optional "leaves" Datum.read_arguments;
    prints = optional "prints" Fun.id;
    milliseconds = Option.value Request.(option int (field "milliseconds" request)) ~default:0;
  }

let of_request request =
  let field name = Request.field name request in
  {
    name = Request.text (field "function");
    signature = Request.text (field "signature");
    comparison = Request.text (field "comparison");
    uses = Request.texts (field "uses");
    reads = Request.texts (field "reads");
    changes = Request.texts (field "changes");
    unchecked = Request.(option text) (field "unchecked");
    has_judge = Request.bool (field "has_judge");
    makes_copy = Request.bool (field "makes_copy");
    is_recursive = Request.bool (field "is_recursive");
    cases = Lists.map_long case_of (Request.items (field "cases"));
  }

(* One question, as a student has written it, tried on its cases. *)

type t = { question : Cases.question; callable : Callable.t; solution : Solution.t option }

(* `Aspect`, in `src/lab/finding.rs`. *)
type aspect = Returns | Raises | Leaves | Prints | Judge

type mismatch = {
  case : Cases.case;
  outcome : Outcome.t;
  aspect : aspect;
  (* Whether only the solution's judge could tell, and the lab has no solution. *)
  is_in_doubt : bool;
}

(* A call is too slow once it takes longer than these seconds, and twenty times the solution. *)
let usual_seconds = 1.
let seconds_for ?(least = usual_seconds) (case : Cases.case) =
  max least (20. *. float case.milliseconds /. 1000.)

let is_exact attempt = attempt.question.comparison = "exact_prints"

let leaves_agree { question; _ } (case : Cases.case) outcome =
  let left = Cases.left_by outcome ~changes:question.changes in
  Option.fold ~none:true ~some:(List.equal (fun a b -> Agreement.agree a b) left) case.leaves

let aspect_that_differs ({ question; _ } as attempt) (case : Cases.case) (outcome : Outcome.t) =
  let differs expected agrees = not (Option.fold ~none:true ~some:agrees expected) in
  match (case.raises, outcome.ending) with
  | Some expected, Raised { name; payload; _ } ->
      let is_named_alone = expected = Datum.constant name in
      if is_named_alone || Agreement.agree expected (Named (name, payload)) then None
      else Some Raises
  | Some _, _ -> Some Raises
  | None, Returned result ->
      let comparison = question.comparison and is_exact = is_exact attempt in
      if differs case.returns (fun it -> Agreement.agree ~comparison it result) then Some Returns
      else if question.makes_copy && outcome.is_alias then Some Returns
      else if not (leaves_agree attempt case outcome) then Some Leaves
      else if differs case.prints (fun it -> Prints.agree ~is_exact it outcome.printed) then
        Some Prints
      else None
  | None, (Raised _ | Too_slow) ->
      if case.returns <> None then Some Returns
      else if case.leaves <> None then Some Leaves
      else Some Prints

let compare attempt (case : Cases.case) (outcome : Outcome.t) =
  let name = attempt.question.name in
  let mismatch aspect = { case; outcome; aspect; is_in_doubt = false } in
  match (aspect_that_differs attempt case outcome, outcome.ending) with
  | Some ((Returns | Leaves) as aspect), Returned result when attempt.question.has_judge -> (
      let judged = mismatch (if aspect = Returns then Judge else aspect) in
      match attempt.solution with
      | None -> Some { judged with is_in_doubt = true }
      | Some solution ->
          let left = outcome.after.arguments in
          if not (Solution.judges_changes name solution || leaves_agree attempt case outcome) then
            Some (mismatch Leaves)
          else if Solution.accepts name case.call ~result ~left solution then None
          else Some judged)
  | aspect, _ -> Option.map mismatch aspect

(* Raises `Memory.Wrong_type` unless the function could take the arguments and give the result. *)
let check_type { question; callable; _ } (case : Cases.case) =
  let signature = Callable.signature_for case.call.arguments callable in
  let gives_unit = String.ends_with ~suffix:"-> unit" question.signature in
  let expected = if gives_unit then Some Datum.unit else case.returns in
  ignore (Signature.values_for case.call.arguments signature);
  Option.iter (fun it -> ignore (Memory.build signature.result it)) expected

(* Tells Ariane what is under way, in case it ends the whole process. *)
let fatal : Request.t list ref = ref []

let may_begin ?(rank = 0) task =
  let step = Printf.sprintf "%s %d" task rank in
  let is_safe = not (List.mem (Datum.Text step) !fatal) in
  if is_safe then Task.send "trying" (Stream.text step);
  is_safe

let never_ended (call : Outcome.call) : Outcome.t =
  let is_alias = false and shares_rows = false in
  { ending = Too_slow; after = call; printed = ""; is_alias; shares_rows; seconds = 0. }

type result =
  | Passed of (Cases.case * Outcome.t) list
  (* The smallest case that fails, and how many do if all were tried. *)
  | Failed of mismatch * int option
  | Wrong_type
  | Too_long

(* For all the cases of one question, besides twenty times the solution's time. *)
let question_seconds = 15.

(* How long the other cases are tried after one has failed, only to count those that fail. *)
let counting_seconds = 0.2

let try_cases attempt ~task =
  let cases = attempt.question.cases and passed = ref [] and doubts = ref [] and faults = ref [] in
  let allowed = List.fold_left (fun all it -> all +. seconds_for ~least:0. it) 0. cases in
  let deadline = ref (Sys.time () +. question_seconds +. allowed) in
  let try_case rank (case : Cases.case) =
    if Sys.time () > !deadline then raise Exit;
    let least = if !faults == [] then usual_seconds else counting_seconds in
    let outcome =
      if not (may_begin task ~rank) then never_ended case.call
      else Outcome.of_call attempt.callable case.call ~seconds:(seconds_for ~least case)
    in
    match compare attempt case outcome with
    | None -> passed := (case, outcome) :: !passed
    | Some mismatch when mismatch.is_in_doubt -> doubts := mismatch :: !doubts
    | Some mismatch ->
        if !faults == [] then deadline := Sys.time () +. counting_seconds;
        faults := mismatch :: !faults;
        if outcome.ending = Too_slow then raise Exit
  in
  match
    List.iter (check_type attempt) cases;
    List.iteri try_case cases
  with
  | () -> (
      match List.rev_append !faults (List.rev !doubts) with
      | [] -> Passed (List.rev !passed)
      | first :: _ -> Failed (first, Some (List.length !faults)))
  | exception Exit -> if !faults == [] then Too_long else Failed (Lists.last !faults, None)
  | exception Memory.Wrong_type -> Wrong_type

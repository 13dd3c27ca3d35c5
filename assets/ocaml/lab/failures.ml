(* Describes a call that fails, in the form of `Failure`, in `src/lab/finding.rs`. *)

(* A call that prints without end would fill the recording. *)
let abridged text =
  let longest = 20_000 in
  Stream.text (if String.length text <= longest then text else String.sub text 0 longest ^ "…")

let name_of : Attempt.aspect -> string = function
  | Returns -> "returns"
  | Raises -> "raises"
  | Leaves -> "leaves"
  | Prints -> "prints"
  | Judge -> "judge"

type changed = { name : string; expected : Datum.t; got : Datum.t }

(* The arguments and globals that the call has not left as it should. *)
let wrongly_left ({ question; callable; _ } : Attempt.t) (mismatch : Attempt.mismatch) =
  let patterns = (Node.lambda callable.definition.value).patterns in
  let arguments = mismatch.case.call.arguments in
  let is_in_order = List.for_all (fun it -> Signature.label_of it = None) arguments in
  let parameter rank (argument : Datum.t) =
    match (argument, Option.map Node.bound_by (Option.join (List.nth_opt patterns rank))) with
    | Labelled (label, _), _ -> label
    | _, Some [ ident ] when is_in_order -> Ident.name ident
    | _ -> Printf.sprintf "argument %d" (rank + 1)
  in
  let names = List.mapi parameter arguments @ question.changes in
  let left = Cases.left_by mismatch.outcome ~changes:question.changes in
  let pairs = List.combine (Option.value mismatch.case.leaves ~default:left) left in
  let all = List.map2 (fun name (expected, got) -> { name; expected; got }) names pairs in
  List.filter (fun it -> not (Agreement.agree it.expected it.got)) all

type told = { expected : string; got : Stream.json; difference : Stream.json }

let told (attempt : Attempt.t) ({ case; outcome; aspect; _ } as mismatch : Attempt.mismatch) =
  let value text = Stream.tagged "value" (abridged text) in
  let expected =
    match aspect with
    | Returns | Judge -> Option.fold ~none:"" ~some:Datum.written case.returns
    | Raises -> Option.fold ~none:"" ~some:Datum.written case.raises
    | Leaves ->
        let untouched = { mismatch with outcome = { outcome with after = case.call } } in
        let field (it : changed) = (it.name, it.expected) in
        Datum.written_fields (List.map field (wrongly_left attempt untouched))
    | Prints -> Option.value case.prints ~default:""
  in
  let whole got = { expected; got; difference = Stream.null } in
  match (outcome.ending, aspect, case.returns) with
  | Too_slow, _, _ -> whole (Stream.text "too_slow")
  | Raised _, _, _ ->
      whole (Stream.tagged "raised" (Outcome.exception_json ~cause:"program" outcome.ending))
  | Returned _, Prints, _ ->
      let is_exact = Attempt.is_exact attempt in
      let line = Prints.first_other_line ~is_exact expected outcome.printed in
      let difference = if line > 1 then Stream.(tagged "in_line" (int line)) else Stream.null in
      { expected; got = value outcome.printed; difference }
  | Returned _, Leaves, _ -> (
      match wrongly_left attempt mismatch with
      | [] -> whole (value (Datum.written_arguments outcome.after.arguments))
      | { name; expected; got } :: _ ->
          let named it = Datum.written_fields [ (name, it) ] in
          let difference = Agreement.difference ~name expected got in
          { expected = named expected; got = value (named got); difference })
  | Returned result, Returns, Some wanted ->
      let comparison = attempt.question.comparison in
      let difference =
        if Agreement.agree ~comparison wanted result then Stream.text "not_a_copy"
        else Agreement.difference ~comparison wanted result
      in
      { expected; got = value (Datum.written result); difference }
  | Returned result, _, _ -> whole (value (Datum.written result))

(* The globals that hold the same collection in every case. *)
let fixed_tables (question : Cases.question) =
  let is_fixed ((_, value) as global : string * Datum.t) =
    (match value with List _ | Array _ -> true | _ -> false)
    && List.for_all (fun (it : Cases.case) -> List.mem global it.call.globals) question.cases
  in
  List.filter is_fixed (List.hd question.cases).call.globals

let to_json (attempt : Attempt.t) (mismatch : Attempt.mismatch) =
  let { expected; got; difference } = told attempt mismatch and call = mismatch.case.call in
  (* A table that never changes is in the starter file, and would only be noise. *)
  let fixed = fixed_tables attempt.question in
  let telling = List.filter (fun it -> not (List.mem it fixed)) call.globals in
  Stream.record
    [
      ("arguments", Stream.text (Datum.written_arguments call.arguments));
      ("globals", Stream.text (Datum.written_fields call.globals));
      ("telling_globals", Stream.text (Datum.written_fields telling));
      ("aspect", Stream.text (name_of mismatch.aspect));
      ("expected", abridged expected);
      ("got", got);
      ("difference", difference);
    ]

(* What a verdict of `ok` or `missing` would hide: `Note`, in `src/lab/finding.rs`. *)

let cases_in_a_row = 30

let other_name lab (question : Cases.question) (program : Program.t) =
  let defined = List.map (fun (it : Program.definition) -> it.name) program.definitions in
  let others = List.filter (fun it -> not (List.mem it (Trial.names_of lab))) defined in
  List.nth_opt (Misc.spellcheck others question.name) 0
  |> Option.map (fun it -> Stream.tagged "other_name" (Stream.text it))

let redefined ({ definition; program; _ } : Callable.t) =
  match Program.find definition.name program with
  | Some last when last != definition ->
      let lines = [ ("checked", Stream.int definition.line); ("last", Stream.int last.line) ] in
      Some (Stream.tagged "redefined" (Stream.record lines))
  | _ -> None

(* A table of the student's, such as the moves, that fails where the solution's passes. *)
let wrong_table lab ({ question; callable; _ } : Attempt.t) =
  let tables = Failures.fixed_tables question and first = List.hd question.cases in
  let with_own = { callable.reading with keeps_globals = true } in
  if tables = [] || not (Trial.has_given_global question callable) then None
  else
    match Trial.in_reading lab question callable.definition callable.program with_own with
    | Tried { attempt; result = Failed _ } -> (
        ignore (Outcome.started attempt.callable first.call ~seconds:Attempt.usual_seconds);
        let differs (name, own) =
          List.exists (fun (its, given) -> its = name && given <> own) first.call.globals
        in
        match List.map fst (List.filter differs (Part.values_of attempt.callable.globals)) with
        (* With another size, the student is only trying other data. *)
        | name :: _ as all when List.for_all (fun it -> List.mem_assoc it tables) all ->
            Some (Stream.tagged "wrong_table" (Stream.text name))
        | _ -> None)
    | _ -> None

(* Makes some cases one after the other, as a true program would, and not each afresh. *)
let keeps_state ({ question; callable; _ } as attempt : Attempt.t) =
  let last = Lists.last question.cases in
  let is_alike (it : Cases.case) = it.call.globals = last.call.globals in
  let alike = List.filter is_alike question.cases in
  let cases = Lists.first cases_in_a_row alike in
  let may_change_board =
    question.changes <> [] || (question.unchecked = Some "changes" && question.reads <> [])
  in
  if may_change_board || not (Attempt.may_begin (question.name ^ " again")) then None
  else
    let function_started = Outcome.started callable last.call ~seconds:Attempt.usual_seconds in
    let mismatch (case : Cases.case) =
      Outcome.of_call ~function_started callable case.call ~seconds:(Attempt.seconds_for case)
      |> Attempt.compare attempt case
    in
    List.find_map mismatch (cases @ cases)
    |> Option.map (fun it -> Stream.tagged "keeps_state" (Failures.to_json attempt it))

(* A print whose digits agree, and whose words do not come as the solution's do. *)
let other_words (attempt : Attempt.t) passed =
  let prints = List.filter_map (fun (it : Cases.case) -> it.prints) attempt.question.cases in
  let is_telling = lazy (Prints.is_telling_word prints) in
  let telling text = List.filter (Lazy.force is_telling) (Prints.words_in text) in
  let differs ((case : Cases.case), (outcome : Outcome.t)) =
    telling (Option.value case.prints ~default:"") <> telling outcome.printed
  in
  let told (case, outcome) =
    let mismatch : Attempt.mismatch = { case; outcome; aspect = Prints; is_in_doubt = false } in
    Stream.tagged "other_words" (Failures.to_json attempt mismatch)
  in
  if attempt.question.unchecked = Some "signs" then Option.map told (List.find_opt differs passed)
  else None

let has_recursion lab ({ definition; program; _ } : Callable.t) =
  Program.own_recursions definition ~questions:(Trial.names_of lab) program <> []

(* The cases give the solution's board, and so would hide such a fault in the student's. *)
let has_global_with_shared_rows (callable : Callable.t) (case : Cases.case) =
  let own = { callable with reading = { callable.reading with keeps_globals = true } } in
  let shares_rows (global : Program.definition) =
    let arrays = ref [] in
    let read = Memory.read_or_unwritable ~on_array:(fun it -> arrays := it :: !arrays) in
    let value = Hashtbl.find_opt Part.held (Part.key_of global) in
    Option.iter (fun it -> ignore (read (Node.shape global.value) it)) value;
    List.mem_assoc global.name case.call.globals && Outcome.has_repeat !arrays
  in
  if case.call.globals = [] then false
  else (
    ignore (Outcome.started own case.call ~seconds:Attempt.usual_seconds);
    List.exists shares_rows callable.globals)

let of_passed lab ({ question; callable; _ } as attempt : Attempt.t) passed =
  let said name is_so = if is_so then Some (Stream.text name) else None in
  let changes_arguments ((case : Cases.case), (outcome : Outcome.t)) =
    let agree one other = Agreement.agree one other in
    case.raises = None && not (List.equal agree case.call.arguments outcome.after.arguments)
  in
  let shares_rows ((case : Cases.case), (outcome : Outcome.t)) =
    let in_solution it = (Solution.answer question.name case.call it).shares_rows in
    outcome.shares_rows && not (Option.fold ~none:false ~some:in_solution lab.Trial.solution)
  in
  let may_change = question.unchecked = Some "changes" || (Cases.compared question).arguments in
  List.find_map Lazy.force
    [
      lazy (redefined callable);
      lazy (wrong_table lab attempt);
      lazy (said "shared_rows" (List.exists shares_rows passed));
      lazy (said "shared_rows" (has_global_with_shared_rows callable (fst (List.hd passed))));
      lazy (keeps_state attempt);
      lazy (other_words attempt passed);
      lazy (said "changes_arguments" ((not may_change) && List.exists changes_arguments passed));
      lazy (said "no_recursion" (question.is_recursive && not (has_recursion lab callable)));
    ]

let of_trial lab question program : Trial.t -> Stream.json option = function
  | Absent -> other_name lab question program
  | Tried { attempt; result = Passed (_ :: _ as passed) } -> of_passed lab attempt passed
  | _ -> None

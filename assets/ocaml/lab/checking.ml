(* Gives each question of a student's file its verdict, as `docs/labs.md` defines them. They are in
   the form of `QuestionVerdict`, in `src/lab/finding.rs`. *)

type examination = {
  lab : Trial.lab;
  program : Program.t;
  (* How each question fares with the student's own helpers. *)
  own : (string * Trial.t Lazy.t) list;
  (* Those so far that only wait for others. *)
  mutable waiting : string list;
  mutable faults : (Attempt.t * Attempt.mismatch) list;
}

let own_trial examination name = Lazy.force (List.assoc name examination.own)

let is_ready examination name = Trial.has_passed (own_trial examination name)

let unknown tag content = Stream.tagged "unknown" (Stream.tagged tag content)

let blocked waits_for cause =
  Stream.(tagged "blocked" (record [ ("waits_for", texts waits_for); ("cause", cause) ]))

(* The other questions that a trial shows to be used. *)
let used_in examination program : Trial.t -> string list = function
  | Absent -> []
  | Tried { attempt = { callable; _ }; _ } ->
      Program.questions_used_by callable.definition (Trial.names_of examination.lab) program
  | Uncompiled refusal ->
      let is_question name = List.mem_assoc name examination.own in
      List.filter is_question (Option.to_list (Trial.unbound_in refusal))

(* The function whose calls show how the case goes, if that is a helper such as `aux`. *)
let watched_for examination ({ definition; program; phrases; _ } : Callable.t) =
  let questions = Trial.names_of examination.lab in
  let of_student = List.filter (Fun.negate Lending.is_loan) phrases in
  let all = List.concat_map (fun it -> Program.recursive_in (Program.all_nodes it)) of_student in
  let is_unique name = List.length (List.filter (( = ) name) all) = 1 in
  if List.mem definition.name all then None
  else List.find_opt is_unique (Program.own_recursions definition ~questions program)

let fault examination (attempt : Attempt.t) mismatch ~failing ~lent ~unready =
  let { Part.keeps_globals; runs_all } = attempt.callable.reading in
  let setting =
    [ ("ignored_lines", Stream.array []); ("lent", Stream.texts lent) ]
    @ [ ("keeps_globals", Stream.bool keeps_globals); ("runs_all", Stream.bool runs_all) ]
    @ [ ("watched", Stream.option Stream.text (watched_for examination attempt.callable)) ]
  in
  examination.faults <- (attempt, mismatch) :: examination.faults;
  Stream.tagged "fault"
    (Stream.record
       [
         ("failure", Failures.to_json attempt mismatch);
         ("failing", Stream.option Stream.int failing);
         ("setting", Stream.record setting);
         ("also_unready", Stream.texts unready);
       ])

(* A global that differs from case to case, and that cannot be set since the file has none. *)
let lacking_global (question : Cases.question) program =
  let varies global =
    List.exists (fun (it : Cases.case) -> not (List.mem global it.call.globals)) question.cases
  in
  let names = List.map fst (List.filter varies (List.hd question.cases).call.globals) in
  List.find_opt (fun it -> Option.is_none (Program.find it program)) (names @ question.changes)

(* The verdict that a trial gives by itself. *)
let of_trial examination ?(lent = []) ?(unready = []) program : Trial.t -> Stream.json = function
  | Absent -> Stream.text "missing"
  | Uncompiled refusal ->
      unknown "unreadable" (Outcome.refusal_json (Trial.first_cause refusal program))
  | Tried { attempt; result } -> (
      match result with
      | Passed [] -> Stream.tagged "unknown" (Stream.text "no_case")
      | Passed _ -> Stream.text "ok"
      | Too_long -> Stream.tagged "unknown" (Stream.text "too_long")
      | Wrong_type ->
          let got = Stream.text (Program.written_type attempt.callable.definition program) in
          let expected = Stream.text attempt.question.signature in
          unknown "other_type" (Stream.record [ ("expected", expected); ("got", got) ])
      | Failed (mismatch, _) when mismatch.is_in_doubt ->
          unknown "needs_solution" (Failures.to_json attempt mismatch)
      | Failed ({ outcome = { ending = Raised { name = "Sys_error"; _ } as ending; _ }; _ }, _) ->
          unknown "stopped" (Outcome.exception_json ~cause:"surroundings" ending)
      | Failed (mismatch, failing) -> (
          match lacking_global attempt.question program with
          | Some name -> unknown "no_global" (Stream.text name)
          | None -> fault examination attempt mismatch ~failing ~lent ~unready))

let failure_in : Trial.t -> Stream.json = function
  | Tried { attempt; result = Failed (mismatch, _) } -> Failures.to_json attempt mismatch
  | _ -> Stream.null

let with_loans examination (question : Cases.question) own solution =
  let others = List.filter (( <> ) question.name) (Trial.names_of examination.lab) in
  let program = Program.of_parsed (Lending.lend others ~solution examination.program.parsed) in
  let trial = Trial.of_question examination.lab question program in
  let used = used_in examination examination.program own @ used_in examination program trial in
  let used = List.filter (fun it -> List.mem it used) others in
  let unready = List.filter (Fun.negate (is_ready examination)) used in
  match (own, trial) with
  | _ when Trial.has_passed trial && unready <> [] ->
      let causes = List.filter (fun it -> not (List.mem it examination.waiting)) unready in
      examination.waiting <- question.name :: examination.waiting;
      blocked (if causes = [] then unready else causes) (Stream.text "unready")
  | _ when Trial.has_passed trial -> blocked used (Stream.tagged "other_input" (failure_in own))
  (* A student would sooner watch their own helpers, if these change nothing. *)
  | Tried { result = Failed (first, _); _ }, Tried { result = Failed (second, _); _ }
    when first.case == second.case && unready = [] ->
      of_trial examination examination.program own
  | _, Tried { result = Failed _; _ } | Uncompiled _, Tried _ ->
      of_trial examination ~lent:others ~unready program trial
  (* The student's own helpers have other types than the solution's. *)
  | Tried { result = Failed _; _ }, _ when unready <> [] -> blocked unready (Stream.text "perhaps")
  | Uncompiled _, _ when used_in examination examination.program own <> [] && unready <> [] ->
      blocked unready (Stream.text "perhaps")
  | _ -> of_trial examination examination.program own

let verdict examination (question : Cases.question) =
  let own = own_trial examination question.name and program = examination.program in
  let used = List.filter (( <> ) question.name) (used_in examination program own) in
  let unready = List.filter (Fun.negate (is_ready examination)) used in
  match (own, examination.lab.solution) with
  | (Absent | Tried { result = Passed _; _ }), _ -> of_trial examination program own
  | Uncompiled refusal, _ when Trial.is_defined_too_late refusal program ->
      of_trial examination program own
  | Tried _, _ when used = [] -> of_trial examination program own
  | _, Some solution -> with_loans examination question own solution.program
  | (Uncompiled _ | Tried { result = Failed _; _ }), None when unready <> [] ->
      blocked unready (Stream.text "perhaps")
  | _, None -> of_trial examination program own

let send_hint solution ((attempt : Attempt.t), mismatch) =
  let name = attempt.question.name in
  let send ({ rank; mismatch } : Descent.wrong_call) =
    let call = [ ("rank", Stream.int rank); ("failure", Failures.to_json attempt mismatch) ] in
    Task.send "first_wrong" (Stream.array [ Stream.text name; Stream.record call ])
  in
  if Attempt.may_begin ("first wrong call of " ^ name) then
    Option.iter send (Descent.first_wrong_call attempt solution mismatch)

let run request =
  let field name = Request.field name request in
  let questions = List.map Cases.of_request (Request.items (field "cases")) in
  let solution = Option.map Solution.of_source (Request.(option text) (field "solution")) in
  let lab : Trial.lab = { questions; solution } in
  let program = Program.of_source ~file:Phrases.own_file (Request.text (field "source")) in
  let own (it : Cases.question) = (it.name, lazy (Trial.of_question lab it program)) in
  let examination = { lab; program; own = List.map own questions; waiting = []; faults = [] } in
  Attempt.fatal := Request.items (field "fatal");
  let send_finding (question : Cases.question) =
    let verdict = verdict examination question in
    let note = Notes.of_trial lab question program (own_trial examination question.name) in
    let finding = [ ("verdict", verdict); ("note", Stream.option Fun.id note) ] in
    Task.send "finding" (Stream.record (("function", Stream.text question.name) :: finding))
  in
  List.iter send_finding questions;
  if Request.bool (field "wants_hints") then
    Option.iter (fun it -> List.iter (send_hint it) (List.rev examination.faults)) solution

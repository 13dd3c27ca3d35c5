(* Turns a solution into questions with their cases, or says why it cannot make a lab. *)

type answer = { call : Outcome.call; outcome : Outcome.t }

let refuse_call tag (definition : Program.definition) ~name (call : Outcome.call) =
  let arguments = Stream.text (Datum.written_arguments call.arguments) in
  Sheet.refuse tag
    [ ("function", Stream.text name); ("arguments", arguments); Sheet.at_line definition.line ]

let is_repeated (first : Outcome.t) (second : Outcome.t) =
  first.ending = second.ending && first.after.arguments = second.after.arguments
  && first.printed = second.printed

let has_ended it = match it.outcome.ending with Returned _ -> true | _ -> false
let changes_arguments it = has_ended it && it.outcome.after.arguments <> it.call.arguments

let compared_in answers comparison : Cases.compared =
  let nothing : Cases.compared = { result = false; arguments = false; printing = false } in
  let gives_value it = has_ended it && it.outcome.ending <> Returned Datum.unit in
  match comparison with
  | "only_arguments" -> { nothing with arguments = true }
  | "result_and_changes" -> { nothing with result = true; arguments = true }
  | "only_prints" | "exact_prints" -> { nothing with printing = true }
  | _ when List.exists gives_value answers -> { nothing with result = true }
  | _ ->
      let printing = List.exists (fun it -> has_ended it && it.outcome.printed <> "") answers in
      { nothing with arguments = List.exists changes_arguments answers; printing }

(* A table that a function fills is taken for a memo, which is its own affair. *)
let globals_changed_in answers ~with_tables =
  let changed it =
    let is_changed (name, (before : Datum.t)) =
      (with_tables || match before with Named ("Hashtbl.of_seq", _) -> false | _ -> true)
      && List.assoc_opt name it.outcome.after.globals <> Some before
    in
    List.map fst (List.filter is_changed it.call.globals)
  in
  List.sort_uniq compare (List.concat_map changed answers)

(* A memo is left out of the cases. A global board changes the answers, and so stays in them. *)
let without_memos answers ~answer ~compared_globals =
  let is_memo name = not (List.mem name compared_globals) in
  let memos = List.filter is_memo (globals_changed_in answers ~with_tables:true) in
  let again it =
    let globals = List.filter (fun (name, _) -> not (List.mem name memos)) it.call.globals in
    answer { it.call with globals }
  in
  let others = if memos = [] then answers else Lists.map_long again answers in
  let is_same one other = is_repeated one.outcome other.outcome in
  if List.equal is_same answers others then List.sort_uniq (fun a b -> compare a.call b.call) others
  else answers

let tells_something ({ returns; raises; leaves; prints; _ } : Cases.case) =
  let values = Option.to_list returns @ Option.to_list raises @ Option.value leaves ~default:[] in
  (values <> [] || prints <> None) && not (List.mem Datum.unwritable values)

(* Less work makes a smaller case than fewer signs do. The times of quick ones are noise. *)
let smallest_first cases =
  let with_size (it : Cases.case) =
    let text = Datum.written_arguments it.call.arguments ^ Datum.written_fields it.call.globals in
    ((it.milliseconds / 20, String.length text, text), it)
  in
  Lists.map_long snd (List.sort compare (List.rev_map with_size cases))

let question solution calls ~asked (name, comparison) : Cases.question =
  let definition = Solution.definition name solution and program = solution.program in
  let answer call = { call; outcome = Solution.answer name call solution } in
  let with_all_globals = Lists.map_long answer (List.assoc name calls) in
  let changed = globals_changed_in with_all_globals ~with_tables:false in
  let comparison =
    match (comparison, compared_in with_all_globals comparison) with
    | "usual", _ when Solution.judges_changes name solution -> "result_and_changes"
    | "usual", { result = false; printing = false; _ } when changed <> [] -> "only_arguments"
    | _ -> comparison
  in
  let compares_globals = List.mem comparison [ "only_arguments"; "result_and_changes" ] in
  let changes = if compares_globals then changed else [] in
  let answers = without_memos with_all_globals ~answer ~compared_globals:changes in
  let compared = compared_in answers comparison in
  let prints = List.rev_map (fun it -> it.outcome.printed) answers in
  let unchecked =
    if changed <> changes || (List.exists changes_arguments answers && not compared.arguments) then
      Some "changes"
    else if compared.printing && comparison <> "exact_prints" && Prints.have_uncompared_signs prints
    then Some "signs"
    else None
  in
  let is_copy { call; outcome } =
    match call.arguments with
    | [ only ] -> outcome.ending = Returned only && not outcome.is_alias
    | _ -> false
  in
  let case it = Cases.expecting it.call it.outcome compared ~changes in
  let globals = (Solution.callable name solution).globals in
  {
    name;
    signature = Program.written_type definition program;
    comparison;
    uses = Program.questions_used_by definition asked program;
    reads = List.map (fun (it : Program.definition) -> it.name) globals;
    changes;
    unchecked;
    has_judge = Solution.has_judge name solution;
    makes_copy = List.for_all is_copy answers;
    is_recursive = Program.recursive_in definition.phrase.nodes <> [];
    cases = smallest_first (List.filter tells_something (List.rev_map case answers));
  }

(* The branches and the bodies of loops, by their lines, until a case has run them. *)
let unreached : (int, int) Hashtbl.t = Hashtbl.create 64
let branch_count = ref 0
let reach number = Hashtbl.remove unreached number

let mark_branches (definition : Program.definition) =
  let branches (node : Node.t) =
    match node.kind with
    | If -> List.tl node.children
    | Case | For _ | While -> [ Node.last_child node ]
    | _ -> []
  in
  let mark (node : Node.t) =
    if not (node.kind == Function || node.location.loc_ghost) then (
      incr branch_count;
      Hashtbl.add unreached !branch_count (Node.first_line node);
      Rewriting.wrap node "Ariane.Preparing.reach %d; ariane_hole" !branch_count)
  in
  List.iter mark (List.concat_map branches (Node.all definition.value))

(* Each case is made again. It must come out the same, and its judge must accept it. *)
let review solution ({ name; cases; changes; _ } as question : Cases.question) =
  let definition = Solution.definition name solution and compared = Cases.compared question in
  if cases <> [] then mark_branches definition;
  let marked = Solution.compiled name solution in
  let check (case : Cases.case) =
    let outcome = Outcome.of_call marked case.call ~seconds:Solution.most_seconds in
    let again = Cases.expecting case.call outcome compared ~changes in
    if { again with milliseconds = case.milliseconds } <> case then
      refuse_call "unsteady" definition ~name case.call;
    match outcome.ending with
    | Returned result when question.has_judge ->
        let judge = Solution.definition (Cases.judge_of name) solution in
        if not (Solution.accepts name case.call ~result ~left:outcome.after.arguments solution) then
          refuse_call "rejected" judge ~name case.call
    | _ -> ()
  in
  List.iter check cases

let check_same_calls solution (name, first) (_, second) =
  let is_in calls call = List.mem call calls in
  let unsteady = refuse_call "unsteady" (Solution.definition name solution) ~name in
  if first <> second then Option.iter unsteady (List.find_opt (Fun.negate (is_in second)) first)

let questions_with_cases (solution : Solution.t) (written : Sheet.question list) request =
  let functions = List.map (fun (it : Sheet.question) -> it.definition) written in
  let calls = Harvest.run solution functions in
  if List.for_all (fun (_, it) -> it = []) calls then (
    let last = Lists.last solution.program.phrases in
    Sheet.refuse "no_call" [ Sheet.at_line last.item.pstr_loc.loc_end.pos_lnum ]);
  let wanted = Request.(option entries (field "asked" request)) in
  let check_defined (name, _) =
    if not (List.mem_assoc name calls) then
      Sheet.refuse "lacks_function" [ ("function", Stream.text name) ]
  in
  Option.iter (List.iter check_defined) wanted;
  let with_comparison ({ definition = { name; _ }; comparison; is_asked; _ } : Sheet.question) =
    match wanted with
    | None -> if is_asked then Some (name, comparison) else None
    | Some wanted -> Option.map (fun it -> (name, Request.text it)) (List.assoc_opt name wanted)
  in
  let asked = List.filter_map with_comparison written in
  let questions = List.map (question solution calls ~asked:(List.map fst asked)) asked in
  if Request.(text (field "scrutiny" request)) = "review" then (
    List.iter (review solution) questions;
    List.iter2 (check_same_calls solution) calls (Harvest.run solution functions));
  questions

let prepared request =
  let source = Request.(text (field "source" request)) in
  let solution = Solution.of_source source in
  let refuse (it : Phrases.broken) =
    Sheet.refuse_for "unreadable" (Outcome.refusal_json it.refusal)
  in
  List.iter refuse solution.program.broken;
  let written = Sheet.questions_of source solution.program in
  let is_run = Request.(text (field "scrutiny" request)) <> "text_only" in
  let questions = if is_run then questions_with_cases solution written request else [] in
  let lines all = Stream.array (List.map Stream.int (List.sort_uniq compare (List.of_seq all))) in
  Stream.record
    [
      ("outline", Sheet.to_json source solution.program written);
      ("cases", Stream.array (List.map Cases.to_json questions));
      ("unreached_lines", lines (Hashtbl.to_seq_values unreached));
      ("left_out_lines", lines (Hashtbl.to_seq_keys Harvest.left_out));
    ]

let run request =
  try Task.send "prepared" (prepared request)
  with Sheet.Refusal reason -> Task.send "refused" reason

(* Tries a question in each way that its file can be read, and keeps the best. *)

type t =
  | Absent
  | Uncompiled of Phrases.refusal
  | Tried of { attempt : Attempt.t; result : Attempt.result }

type lab = { questions : Cases.question list; solution : Solution.t option }

let names_of lab = List.map (fun (it : Cases.question) -> it.name) lab.questions
let has_passed = function Tried { result = Passed _; _ } -> true | _ -> false

let broken_definition name (program : Program.t) =
  List.find_opt (fun (it : Phrases.broken) -> List.mem name it.names) (List.rev program.broken)

let unbound_in ({ message; _ } : Phrases.refusal) =
  match Text.words message with "Unbound" :: "value" :: name :: _ -> Some name | _ -> None

(* Whether the name that is unbound only comes further down, as when an `and` is lacking. *)
let is_defined_too_late (refusal : Phrases.refusal) (program : Program.t) =
  let lines_of name =
    let of_broken (it : Phrases.broken) =
      if List.mem name it.names then [ it.refusal.line ] else []
    in
    List.map (fun (it : Program.definition) -> it.line) (Program.definitions_of name program)
    @ List.concat_map of_broken program.broken
  in
  let lines = Option.fold ~none:[] ~some:lines_of (unbound_in refusal) in
  lines <> [] && List.for_all (fun line -> line > refusal.line) lines

(* A helper that does not compile leaves its name unbound, and its own error tells more. So does a
   type's. *)
let rec first_cause (refusal : Phrases.refusal) (program : Program.t) =
  let is_cause (it : Phrases.broken) =
    let is_type = List.for_all (String.starts_with ~prefix:"type ") it.names in
    it.refusal.line < refusal.line
    &&
    match Text.words refusal.message with
    | "Unbound" :: "value" :: name :: _ -> List.mem name it.names
    | "Unbound" :: _ -> is_type
    | _ -> false
  in
  match List.find_opt is_cause (List.rev program.broken) with
  | Some cause -> first_cause cause.refusal program
  | None -> refusal

let given_names (question : Cases.question) =
  match question.cases with first :: _ -> List.map fst first.call.globals | [] -> []

let in_reading lab (question : Cases.question) (definition : Program.definition) program reading =
  let questions = names_of lab and given = given_names question in
  let phrases = Part.phrases_for definition program reading ~questions ~given in
  let callable = Callable.of_phrases definition program reading phrases in
  let attempt : Attempt.t = { question; callable; solution = lab.solution } in
  let task = question.name ^ if List.exists Lending.is_loan phrases then " with loans" else "" in
  Tried { attempt; result = Attempt.try_cases attempt ~task }

(* Whether the file has a global that the cases give a value to. *)
let has_given_global question (callable : Callable.t) =
  let is_given (it : Program.definition) = List.mem it.name (given_names question) in
  List.exists is_given callable.globals

let of_definition lab question program definition =
  let usual = in_reading lab question definition program Part.usual_reading in
  match usual with
  | Tried { attempt = { callable; _ }; result = Failed _ } ->
      let only_if is_other reading = if is_other then [ reading ] else [] in
      let has_statement = List.exists Program.is_statement callable.phrases in
      let others =
        only_if (has_given_global question callable) { callable.reading with keeps_globals = true }
        @ only_if has_statement { callable.reading with runs_all = false }
      in
      let trials = List.map (in_reading lab question definition program) others in
      Option.value (List.find_opt has_passed trials) ~default:usual
  | _ -> usual

(* Any definition that passes will do. If none does, the last one is told of. *)
let of_question lab (question : Cases.question) program =
  let all = Program.definitions_of question.name program in
  let written = List.filter (Fun.negate Program.is_placeholder) all in
  let trials = List.map (fun it -> lazy (of_definition lab question program it)) written in
  match (List.find_opt (fun (lazy it) -> has_passed it) trials, written) with
  | Some (lazy passed), _ -> passed
  | None, _ -> (
      match (broken_definition question.name program, written) with
      | Some { refusal; _ }, [] -> Uncompiled refusal
      | Some { refusal; _ }, last :: _ when last.line < refusal.line -> Uncompiled refusal
      | _, [] -> Absent
      | _ -> Lazy.force (List.hd trials))

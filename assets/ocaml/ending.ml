(* Collects what goes wrong in the program's phrases, and says how the run has ended. *)

type failure = {
  kind : string;
  message : string;
  line : int option;
  call : int option;
  cause : string;
}

let failure_json { kind; message; line; call; cause } =
  Stream.failure ~kind ~message ~line ~call ~cause

let refusals : failure list ref = ref []
let exceptions : (failure * Calls.origin option) list ref = ref []

let refuse ({ line; message } : Phrases.refusal) ~cause =
  let lacks_module = String.starts_with ~prefix:"Unbound module" message in
  let cause = if lacks_module then "missing_module" else cause in
  Console.show (Printf.sprintf "Line %d: Error: %s\n" line message);
  refusals := { kind = ""; message; line = Some line; call = None; cause } :: !refusals

let is_step_of_backtrace line =
  List.exists (fun prefix -> String.starts_with ~prefix line) [ "Raised "; "Re-raised "; "Called " ]

(* The line that a step of a backtrace names, if it is in the program. *)
let line_in step =
  let read start = Scanf.sscanf (Text.from start step) "file %S%_[^0-9]%d" (fun _ line -> line) in
  Option.map read (Text.position_of ("file \"" ^ Phrases.own_file ^ "\"") step)

let kind_and_message told =
  if String.starts_with ~prefix:"Exception: " told then
    let without_full_stop = String.sub told 0 (String.length told - 1) in
    Scanf.sscanf without_full_stop "Exception: %s %[^\n]" (fun kind message -> (kind, message))
  else if String.starts_with ~prefix:"Stack overflow" told then ("Stack_overflow", "")
  else ("Out_of_memory", "")

(* The toplevel tells of an exception in words, and then with its backtrace. *)
let note_exception report ~phrase_line ~cause =
  let lines = List.map String.trim (Text.lines report) in
  let trace, told = List.partition is_step_of_backtrace lines in
  let told = String.trim (String.concat " " told) in
  let kind, message = kind_and_message told in
  (* These only carry a place, in a file that is not named as the student's is. *)
  let message = if List.mem kind [ "Match_failure"; "Assert_failure" ] then "" else message in
  let is_accident = List.mem kind [ "Match_failure"; "Division_by_zero"; "Stack_overflow" ] in
  let own_line =
    match !Calls.own_exception with
    | Some { error; raised_at }
      when Text.exception_name error = Text.unqualified kind && not is_accident ->
        Some raised_at
    | _ -> None
  in
  let line = List.find_map Fun.id [ own_line; List.find_map line_in trace; Some phrase_line ] in
  let cause =
    if kind = "Sys_error" || kind = "Out_of_memory" then "surroundings"
    else if Option.is_some own_line then "deliberate"
    else cause
  in
  let origin = if !Calls.is_unwinding then !Calls.origin else None in
  let call = Option.bind origin (fun it -> it.call) in
  Console.show (told ^ "\n");
  exceptions := ({ kind; message; line; call; cause }, origin) :: !exceptions

let raised (failure, (origin : Calls.origin option)) =
  (match (origin, failure.line) with
  | Some { innermost = { name; first_line; last_line; _ }; variables; _ }, Some line
    when first_line <= line && line <= last_line ->
      Stream.event "crash" [ Stream.text name; variables ]
  | _ -> ());
  Stream.tagged "raised" (failure_json failure)

(* A crash counts first, then a phrase that does not compile, then an exception that is meant. *)
let finish ~suggested_call ~follows_given_call =
  let exceptions = List.rev !exceptions in
  let crash = List.find_opt (fun (it, _) -> it.cause = "program") exceptions in
  Stream.finish
    (match (crash, List.rev !refusals, exceptions) with
    | Some crash, _, _ -> raised crash
    | None, first :: _, _ -> Stream.tagged "unreadable" (failure_json first)
    | None, [], first :: _ -> raised first
    | None, [], [] when !Calls.count > 0 -> {|"finished"|}
    | None, [], [] ->
        let call = ("suggested_call", Stream.option Stream.text suggested_call) in
        let follows = ("follows_given_call", Stream.bool follows_given_call) in
        Stream.tagged "idle" (Stream.record [ call; follows ]))

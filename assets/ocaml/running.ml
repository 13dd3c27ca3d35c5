(* Runs a program phrase by phrase, as the toplevel would. *)

type request = {
  source : string;
  (* A function to record even if it is not recursive. *)
  wanted : string option;
  (* An expression to evaluate once the file has run. *)
  given_call : string option;
  answers : string list;
  inside : int list;
  most_calls : int;
  most_output : int;
}

let start_toplevel request =
  (* A recorded call takes far more stack than the program's own. *)
  Gc.set { (Gc.get ()) with stack_limit = 32_000_000 };
  Printexc.record_backtrace true;
  Toploop.max_printer_steps := request.most_output;
  Toploop.max_printer_depth := 1000;
  Calls.most_calls := request.most_calls;
  Calls.calls_to_look_inside := request.inside;
  Console.bytes_left := request.most_output;
  let typed = String.concat "" (List.map (fun it -> it ^ "\n") request.answers) in
  Console.answers := Scanf.Scanning.from_string typed;
  Toplevel.replace_standard_by "Ariane.Console.Replacements"
    ~print_string:Console.Replacements.print_string;
  Toplevel.run_own_code "let ariane_frame = Ariane.Calls.outside"

(* Of a record, only the list or the array can be an answer. *)
let pieces_of_echo folded : Console.piece list =
  let text = Text.on_one_line folded in
  let slice start stop = String.sub text start (stop - start) and length = String.length text in
  let after_type = Option.fold ~none:0 ~some:succ (String.index_opt text '=') in
  let is_record = String.starts_with ~prefix:"{" (String.trim (slice after_type length)) in
  let start, stop =
    match (String.index_from_opt text after_type '[', String.rindex_opt text ']') with
    | Some first, Some last when is_record -> (first, last + 1)
    | _ -> (after_type, length)
  in
  [ Fixed (slice 0 start); Computed (slice start stop); Fixed (slice stop length ^ "\n") ]

let echo text ~line =
  let site : Console.site = { line; words = []; is_conditional = false; is_independent = false } in
  if Console.searches () <> 0 then Console.record ~route:line site (pieces_of_echo text);
  Console.show text

(* The searches that each global depends on, as a set of bits. *)
let dependence : (string, int) Hashtbl.t = Hashtbl.create 16

let searches_of ident =
  Option.value (Hashtbl.find_opt dependence (Ident.unique_name ident)) ~default:0

(* The global now depends on the searches of the present phrase too. *)
let depend ident =
  Hashtbl.replace dependence (Ident.unique_name ident) (searches_of ident lor Console.searches ())

(* The globals of the phrases that have raised an exception, and so do not exist. *)
let lost : Ident.t list ref = ref []

let run_item (item : Parsetree.structure_item) nodes ~cause =
  let is_data node = match Node.shape node with Function | Unit -> false | _ -> true in
  let is_value = match item.pstr_desc with Pstr_eval _ | Pstr_value _ -> true | _ -> false in
  (* Before a call that the user gives, the types of the functions would only be in the way. *)
  let defines node = Option.is_some (Node.definition node) in
  let has_data = List.exists is_data nodes in
  let echoes = is_value && (has_data || (!Calls.is_recording && List.exists defines nodes)) in
  let called = List.concat_map Functions.named_in nodes in
  let code = List.concat_map Node.all nodes @ List.concat_map Functions.nodes_reached called in
  let named = List.filter (fun it -> Option.is_some (Node.ident_of it)) code in
  let used = List.filter_map Node.ident_of named in
  let line = item.pstr_loc.loc_start.pos_lnum in
  Console.inherited := List.fold_left (fun all it -> all lor searches_of it) 0 used;
  Calls.started := 0;
  Calls.route := line;
  Calls.stop_unwinding ();
  let outcome =
    if List.exists (Functions.is_among !lost) used then Error ""
    else
      (* The toplevel raises an exception only before it runs anything. *)
      try Toplevel.execute ~echoes (Ptop_def [ Rewriting.rewritten item ])
      with _ -> (
        try Toplevel.execute ~echoes (Ptop_def [ item ])
        with error ->
          Ending.refuse { line; message = Printexc.to_string error } ~cause:"missing_module";
          Error "")
  in
  let changeable = List.filter (fun it -> Shape.may_change (Node.shape it)) named in
  List.iter depend (Node.top_level_idents nodes);
  if !Calls.started <> 0 then List.iter depend (List.filter_map Node.ident_of changeable);
  match outcome with
  | Ok "" -> ()
  | Ok text ->
      (* The toplevel spells these types out only because a part of the library is replaced. *)
      let text = Text.replace "Stdlib." ~by:"" text in
      let is_in_file = item.pstr_loc.loc_start.pos_fname = Phrases.own_file in
      if has_data then echo text ~line:(if is_in_file then line else 0) else Console.show text
  | Error report ->
      lost := Node.top_level_idents nodes @ !lost;
      let wants_argument = List.exists (fun it -> Node.standard_name it = Some "Sys.argv") code in
      let cause = if wants_argument && !Calls.started = 0 then "surroundings" else cause in
      if report <> "" then Ending.note_exception report ~phrase_line:line ~cause

let run_phrase ~cause : Phrases.content -> unit = function
  | Item (item, nodes) -> run_item item nodes ~cause
  | Refused refusal -> Ending.refuse refusal ~cause
  | Directive directive -> (
      match Toplevel.execute ~echoes:false directive with Ok text | Error text -> Console.show text)

(* Returns the functions that are recorded. *)
let describe_program request top_level =
  List.iter (Functions.gather []) top_level;
  let wanted = request.wanted and globals = Node.top_level_idents top_level in
  let recorded = Functions.to_record ~wanted in
  let definitions = List.map (Plan.definition ~recorded ~globals ~wanted) !Functions.all in
  Calls.definitions := Array.of_list definitions;
  let is_plain_number (node : Node.t) =
    match node.children with [ _; { kind = Constant _; _ } ] -> true | _ -> false
  in
  let plain_numbers = Node.top_level_idents (List.filter is_plain_number top_level) in
  Sites.mark top_level ~recorded ~plain_numbers;
  let describe (it : Functions.t) =
    let variables = !Calls.definitions.(it.id).parameters in
    let parameters = List.map (fun (it : Values.variable) -> it.name) variables in
    Stream.write (Stream.tagged "function" (Outline.describe it ~parameters ~top_level ~recorded))
  in
  List.iter describe recorded;
  Expressions.describe_all recorded;
  let others = List.map Functions.name (Outline.apart_from recorded) in
  Stream.write (Stream.tagged "other_functions" (Stream.texts others));
  recorded

let show_warnings () =
  Format.pp_print_flush !Location.formatter_for_warnings ();
  let place = Printf.sprintf "File %S, line" Phrases.own_file in
  let text = Text.replace place ~by:"Line" (Buffer.contents Phrases.warnings) in
  if text <> "" then Console.show text

(* [phrases_of] may leave out a part of the file, as it does for a case of a lab. *)
let run ?(phrases_of = Phrases.of_source ~file:Phrases.own_file) request =
  set_binary_mode_out stdout true;
  Stream.write "\n\"start\"";
  Phrases.start_compiler ();
  let phrases = phrases_of request.source in
  let of_call = Option.fold ~none:[] ~some:(Phrases.of_source ~file:"call") request.given_call in
  let recorded = describe_program request (List.concat_map Phrases.nodes_of (phrases @ of_call)) in
  let suggested_call = Outline.suggested_call recorded in
  let follows_given_call = Option.is_some request.given_call in
  let finish () = Ending.finish ~suggested_call ~follows_given_call in
  start_toplevel request;
  Console.on_exit := finish;
  show_warnings ();
  if not follows_given_call then List.iter (run_phrase ~cause:"program") phrases
  else (
    Calls.is_recording := false;
    List.iter (run_phrase ~cause:"before_given_call") phrases;
    Calls.is_recording := true;
    Hashtbl.reset dependence;
    Stream.write {|"given_call"|};
    let cause : Phrases.content -> string = function Refused _ -> "given_call" | _ -> "program" in
    List.iter (fun it -> run_phrase it ~cause:(cause it)) of_call);
  finish ()

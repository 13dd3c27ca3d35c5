(* Cuts a file into phrases, and types them with a second copy of the compiler. A phrase that does
   not compile is left out, and the others stay. *)

(* The name by which OCaml's messages and backtraces know the student's program. *)
let own_file = "program.ml"

type refusal = { line : int; message : string }

(* A phrase that cannot be parsed, with the names that it seems to define. *)
type broken = { names : string list; refusal : refusal }

type content =
  | Item of Parsetree.structure_item * Node.t list
  | Directive of Parsetree.toplevel_phrase
  | Refused of refusal

(* The lines of the text that is being read. *)
let lines : string list ref = ref []

(* What OCaml calls "this expression", if it is short. *)
let quoted ({ loc_start = start; loc_end = stop; _ } : Location.t) =
  let column = start.pos_cnum - start.pos_bol and length = stop.pos_cnum - start.pos_cnum in
  match List.nth_opt !lines (max 0 (start.pos_lnum - 1)) with
  | Some line when column >= 0 && 0 < length && length <= min 60 (String.length line - column) ->
      Printf.sprintf "`%s`: " (String.sub line column length)
  | _ -> ""

let refusal_of error =
  match Location.error_of_exn error with
  | Some (`Ok report) ->
      let line = max 0 report.main.loc.loc_start.pos_lnum in
      let text = Format.asprintf "%a" Location.print_report report in
      let marker = "Error: " in
      let start =
        Option.fold ~none:0 ~some:(( + ) (String.length marker)) (Text.position_of marker text)
      in
      let message = Text.on_one_line (Text.from start text) in
      let message = Text.replace (Printf.sprintf "File %S, line" own_file) ~by:"Line" message in
      let points = String.starts_with ~prefix:"This " message in
      { line; message = (if points then quoted report.main.loc else "") ^ message }
  | Some `Already_displayed | None -> raise error

(* The other lines are left empty, so that these keep their numbers. *)
let excerpt ~from ~until =
  let kept rank line = if from <= rank && rank < until then line else "" in
  String.concat "\n" (List.mapi kept !lines)

let parse ~file ~from ~until =
  let buffer = Lexing.from_string (excerpt ~from ~until) in
  Location.init buffer file;
  try Ok (Parse.use_file buffer) with error -> Error (refusal_of error)

type word = { token : Parser.token; start : Lexing.position }

(* They end at the first sign that OCaml cannot read. *)
let words_of text =
  let buffer = Lexing.from_string text in
  let rec read words =
    match Lexer.token buffer with
    | EOF | (exception Lexer.Error _) -> List.rev words
    | token -> read ({ token; start = buffer.lex_start_p } :: words)
  in
  Lexer.init ();
  read []

let rec names_defined_by = function
  | first :: { token = REC; _ } :: rest -> names_defined_by (first :: rest)
  | { token = LET | AND; start } :: { token = LIDENT name; _ } :: rest
    when start.pos_cnum = start.pos_bol ->
      name :: names_defined_by rest
  | _ :: rest -> names_defined_by rest
  | [] -> []

(* OCaml only misses an `in` some lines later, or in the next phrase. *)
let at_let_without_in words refusal =
  let follow open_lets { token; start } =
    match (token, open_lets) with
    | LET, _ when start.pos_cnum > start.pos_bol -> start.pos_lnum :: open_lets
    | IN, _ :: outer -> outer
    | _ -> open_lets
  in
  (* The phrase's own `let` needs none. *)
  match List.fold_left follow [] (List.filteri (fun rank _ -> rank > 0) words) with
  | line :: _ when line <= refusal.line && refusal.message = "Syntax error" ->
      { line; message = "Syntax error (Ariane: this let has no in)" }
  | _ -> refusal

(* The ranks of the lines on which a phrase seems to start. *)
let starts_in lines =
  let keywords = [ "let "; "type "; "exception "; "open "; "module "; "#" ] in
  let starts rank line =
    let before = if rank > 0 then String.trim (List.nth lines (rank - 1)) else "" in
    List.exists (fun prefix -> String.starts_with ~prefix line) keywords
    || String.ends_with ~suffix:";;" before
  in
  List.concat (List.mapi (fun rank line -> if starts rank line then [ rank ] else []) lines)

(* After a `;`, OCaml takes the next definition for a part of the one above it. *)
let follows_semicolon rank =
  match List.rev (words_of (excerpt ~from:0 ~until:rank)) with
  | { token = SEMI; _ } :: _ -> true
  | _ -> false

let at_last_semicolon words refusal =
  match List.rev words with
  | { token = SEMI; start } :: _ when refusal.line > start.pos_lnum ->
      { line = start.pos_lnum; message = "Syntax error (Ariane: this ; joins two definitions)" }
  | _ -> refusal

(* OCaml may only notice an unfinished phrase further down, so the error is in the last phrase
   before which all is well. *)
let parsed ~file source =
  lines := Text.lines source;
  let starts = starts_in !lines in
  let rec from start =
    match parse ~file ~from:start ~until:max_int with
    | Ok phrases -> List.map Result.ok phrases
    | Error refusal ->
        let sound_part until =
          let phrases = Result.to_option (parse ~file ~from:start ~until) in
          Option.map (fun it -> (until, it)) phrases
        in
        (* A comment that is left open must not spoil the phrase above it. *)
        let message = String.lowercase_ascii refusal.message in
        let is_comment = Option.is_some (Text.position_of "comment" message) in
        let starts = List.merge compare (if is_comment then [ refusal.line - 1 ] else []) starts in
        let may_cut rank = start < rank && rank < refusal.line && not (follows_semicolon rank) in
        let earlier = List.filter may_cut starts in
        let longest = List.find_map sound_part (List.rev earlier) in
        let broken, sound = Option.value longest ~default:(start, []) in
        let next = List.find_opt (fun it -> it > broken) starts in
        let words = words_of (excerpt ~from:broken ~until:(Option.value next ~default:max_int)) in
        let refusal = at_last_semicolon words (at_let_without_in words refusal) in
        let phrase = { names = names_defined_by words; refusal } in
        List.map Result.ok sound @ (Error phrase :: Option.fold ~none:[] ~some:from next)
  in
  from 0

let initial_environment = lazy (Compmisc.initial_env ())
let environment = ref Env.empty

(* What OCaml has warned of, in its own words. *)
let warnings = Buffer.create 256

let start_compiler () =
  (* A function that lacks arguments, a case that is missing or of no use, a value that is lost. *)
  ignore (Warnings.parse_options false "-a+5+8+10+11+12");
  Location.formatter_for_warnings := Format.formatter_of_buffer warnings;
  Warnings.parse_alert_option "-all";
  Clflags.color := Some Never;
  (* Since OCaml 5, these libraries have folders of their own. *)
  Clflags.include_dirs := [ "+str"; "+unix" ];
  Compmisc.init_path ();
  environment := Lazy.force initial_environment

let typed item =
  let before = Btype.snapshot () in
  Typecore.reset_delayed_checks ();
  match Compiler.typed !environment [ item ] with
  | structure ->
      Typecore.force_delayed_checks ();
      environment := structure.str_final_env;
      Item (item, Node.of_structure structure)
  | exception error ->
      let refusal = refusal_of error in
      Btype.backtrack before;
      Refused refusal

let of_source ~file source =
  let contents : (Parsetree.toplevel_phrase, broken) result -> content list = function
    | Ok (Ptop_def items) -> List.map typed items
    | Ok directive -> [ Directive directive ]
    | Error { refusal; _ } -> [ Refused refusal ]
  in
  List.concat_map contents (parsed ~file source)

let nodes_of = function Item (_, nodes) -> nodes | Directive _ | Refused _ -> []

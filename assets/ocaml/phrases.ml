(* Cuts a file into phrases, and types them with a second copy of the compiler. A phrase that does
   not compile is left out, and the others stay. *)

type refusal = { line : int; message : string }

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
        Option.fold ~none:0 ~some:(( + ) (String.length marker)) (Console.position_of marker text)
      in
      let lines = String.split_on_char '\n' (String.sub text start (String.length text - start)) in
      let message = String.trim (String.concat " " (List.map String.trim lines)) in
      let points = String.starts_with ~prefix:"This " message in
      { line; message = (if points then quoted report.main.loc else "") ^ message }
  | Some `Already_displayed | None -> raise error

(* The other lines are left empty, so that these keep their numbers. *)
let parse ~file ~from ~until =
  let kept rank line = if from <= rank && rank < until then line else "" in
  let buffer = Lexing.from_string (String.concat "\n" (List.mapi kept !lines)) in
  Location.init buffer file;
  try Ok (Parse.use_file buffer) with error -> Error (refusal_of error)

(* The ranks of the lines on which a phrase seems to start. *)
let starts_in lines =
  let keywords = [ "let "; "type "; "exception "; "open "; "module "; "#" ] in
  let starts rank line =
    let before = if rank > 0 then String.trim (List.nth lines (rank - 1)) else "" in
    List.exists (fun prefix -> String.starts_with ~prefix line) keywords
    || String.ends_with ~suffix:";;" before
  in
  List.concat (List.mapi (fun rank line -> if starts rank line then [ rank ] else []) lines)

(* OCaml may only notice an unfinished phrase further down, so the error is in the last phrase
   before which all is well. *)
let parsed ~file source =
  lines := String.split_on_char '\n' source;
  let starts = starts_in !lines in
  let rec from start =
    match parse ~file ~from:start ~until:max_int with
    | Ok phrases -> List.map Result.ok phrases
    | Error refusal ->
        let sound_part until =
          let phrases = Result.to_option (parse ~file ~from:start ~until) in
          Option.map (fun it -> (until, it)) phrases
        in
        let earlier = List.filter (fun it -> start < it && it < refusal.line) starts in
        let longest = List.find_map sound_part (List.rev earlier) in
        let broken, sound = Option.value longest ~default:(start, []) in
        let rest = Option.fold ~none:[] ~some:from (List.find_opt (fun it -> it > broken) starts) in
        List.map Result.ok sound @ (Error refusal :: rest)
  in
  from 0

let environment = ref Env.empty

let start_compiler () =
  ignore (Warnings.parse_options false "-a");
  Warnings.parse_alert_option "-all";
  Clflags.color := Some Never;
  (* Since OCaml 5, these libraries have folders of their own. *)
  Clflags.include_dirs := [ "+str"; "+unix" ];
  Compmisc.init_path ();
  environment := Compmisc.initial_env ()

let typed item =
  let before = Btype.snapshot () in
  match Compiler.typed !environment [ item ] with
  | structure ->
      environment := structure.str_final_env;
      Item (item, Node.of_structure structure)
  | exception error ->
      let refusal = refusal_of error in
      Btype.backtrack before;
      Refused refusal

let of_source ~file source =
  let contents : (Parsetree.toplevel_phrase, refusal) result -> content list = function
    | Ok (Ptop_def items) -> List.map typed items
    | Ok directive -> [ Directive directive ]
    | Error refusal -> [ Refused refusal ]
  in
  List.concat_map contents (parsed ~file source)

let nodes_of = function Item (_, nodes) -> nodes | Directive _ | Refused _ -> []

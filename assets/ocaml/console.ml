(* The program's keyboard and screen. [Replacements] takes the place of a part of [Stdlib]. *)

(* A place where the program names a function that prints. *)
type site = {
  line : int;
  (* The strings that stand in its argument, as in `"found " ^ string_of_int n`. *)
  words : string list;
  (* Whether a test or a loop decides if it is reached. *)
  is_conditional : bool;
  (* Whether all that it prints is made of constants and of the file's plain numbers. *)
  is_independent : bool;
}

type piece = Fixed of string | Computed of string

let sites : site array ref = ref [||]
let latest_site : int option ref = ref None
let at id = latest_site := Some id
let bytes_left = ref 0

(* The searches that the globals of the present phrase depend on, as a set of bits. *)
let inherited = ref 0
let searches () = !inherited lor !Calls.started

let show text =
  bytes_left := !bytes_left - String.length text;
  if !bytes_left < 0 then Stream.reach_limit "output";
  Stream.write (Stream.tagged "output" (Stream.text text));
  flush stdout

let record ~route site pieces =
  let call = !Calls.current in
  let depends_on = if site.is_independent then 0 else searches () in
  let conditions = if site.is_conditional then searches () else 0 in
  let written = function
    | Fixed text -> Stream.array [ Stream.text text; Stream.null ]
    | Computed text -> Stream.array [ Stream.text text; Stream.int depends_on ]
  in
  let begin_act (call : Calls.call) =
    let state = call.state Values.usual_room in
    Stream.event "print" [ Stream.int call.number; Stream.int site.line; state ]
  in
  Option.iter begin_act call;
  let number = Stream.option (fun (it : Calls.call) -> Stream.int it.number) call in
  let place = List.map Stream.int [ Hashtbl.hash (route, site.line); site.line ] in
  let content = Stream.array (List.map written pieces) in
  Stream.event "printed" (place @ [ number; Stream.int conditions; content ])

let print ~route site pieces =
  record ~route site pieces;
  show (String.concat "" (List.map (function Fixed text | Computed text -> text) pieces))

let present_site () =
  let unknown = { line = 0; words = []; is_conditional = true; is_independent = false } in
  Option.fold ~none:unknown ~some:(Array.get !sites) !latest_site

let position_of word text =
  let length = String.length word in
  let is_there start = String.sub text start length = word in
  List.find_opt is_there (List.init (max 0 (String.length text - length + 1)) Fun.id)

let rec around words text =
  let computed text = if text = "" then [] else [ Computed text ] in
  match words with
  | [] -> computed text
  | word :: others -> (
      match position_of word text with
      | None -> computed text
      | Some start ->
          let next = start + String.length word in
          let rest = String.sub text next (String.length text - next) in
          computed (String.sub text 0 start) @ (Fixed word :: around others rest))

let print_text ?(ending = []) text =
  let site = present_site () in
  print ~route:!Calls.route site (around site.words text @ ending)

let print_formatted (Format (format, _) : ('a, out_channel, unit) format) : 'a =
  let site = present_site () in
  let send pieces = if pieces <> [] then print ~route:!Calls.route site (List.rev pieces) in
  (* The last piece comes first. A `%a` prints by itself, after what has come before it. *)
  let rec pieces_of : _ CamlinternalFormat.acc -> piece list = function
    | End_of_acc -> []
    | Acc_string_literal (before, text) -> Fixed text :: pieces_of before
    | Acc_char_literal (before, sign) -> Fixed (String.make 1 sign) :: pieces_of before
    | Acc_data_string (before, text) -> Computed text :: pieces_of before
    | Acc_data_char (before, sign) -> Computed (String.make 1 sign) :: pieces_of before
    | Acc_formatting_lit (before, words) ->
        Fixed (CamlinternalFormat.string_of_formatting_lit words) :: pieces_of before
    | Acc_flush before | Acc_formatting_gen (before, _) -> pieces_of before
    | Acc_invalid_arg (_, message) -> invalid_arg message
    | Acc_delay (before, printer) ->
        send (pieces_of before);
        printer stdout;
        []
  in
  CamlinternalFormat.make_printf (fun all -> send (pieces_of all)) End_of_acc format

(* The answers that the user has given, as one text of lines. *)
let keyboard = ref (Scanf.Scanning.from_string "")

let await_input () =
  if Scanf.Scanning.end_of_input !keyboard then Stream.finish {|"needs_input"|}

let read_line () =
  await_input ();
  Scanf.bscanf !keyboard "%[^\n]\n" (fun answer ->
      show (answer ^ "\n");
      answer)

let on_exit : (unit -> unit) ref = ref ignore

let capture_format () =
  let write text start length = print_text (String.sub text start length) in
  Format.pp_set_formatter_output_functions Format.std_formatter write ignore

module Replacements = struct
  let print_string text = print_text text
  let print_bytes bytes = print_text (Bytes.to_string bytes)
  let print_char sign = print_text (String.make 1 sign)
  let print_int number = print_text (string_of_int number)
  let print_float number = print_text (string_of_float number)
  let print_endline text = print_text ~ending:[ Fixed "\n" ] text
  let print_newline () = print_endline ""
  let output_string channel = if channel == stdout then print_string else output_string channel
  let output_char channel = if channel == stdout then print_char else output_char channel
  let output_bytes channel = if channel == stdout then print_bytes else output_bytes channel
  let read_line = read_line
  let read_int () = int_of_string (read_line ())
  let read_int_opt () = int_of_string_opt (read_line ())
  let read_float () = float_of_string (read_line ())
  let read_float_opt () = float_of_string_opt (read_line ())
  let input_line channel = if channel == stdin then read_line () else input_line channel

  let exit status =
    !on_exit ();
    exit status

  (* The program must not see that it runs in a toplevel, nor that toplevel's arguments. *)
  module Sys = struct
    include Sys

    let argv = [| "program.ml" |]
    let interactive = ref false
  end

  module Printf = struct
    include Printf

    let printf = print_formatted
    let fprintf channel format = if channel == stdout then printf format else fprintf channel format
  end

  module Scanf = struct
    include Scanf

    let scanf format =
      await_input ();
      bscanf !keyboard format
  end
end

(* Runs phrases in the toplevel, where a part of [Stdlib] is replaced. *)

let execute ~echoes phrase =
  let buffer = Buffer.create 256 in
  let formatter = Format.formatter_of_buffer buffer in
  let has_ended_well = Toploop.execute_phrase echoes formatter phrase in
  Format.pp_print_flush formatter ();
  Format.pp_print_flush Format.std_formatter ();
  if has_ended_well then Ok (Buffer.contents buffer) else Error (Buffer.contents buffer)

let run_own_code code =
  let run phrase = ignore (execute ~echoes:false phrase) in
  List.iter run (Parse.use_file (Lexing.from_string code))

(* [name] is that of an application of [Replacements], whose `print_string` is given too. *)
let replace_standard_by name ~print_string =
  let write text start length = print_string (String.sub text start length) in
  Format.pp_set_formatter_output_functions Format.std_formatter write ignore;
  run_own_code
    (Printf.sprintf "module Stdlib = struct include Stdlib include %s end open %s" name name)

type piece = Fixed of string | Computed of string

let text_of pieces = String.concat "" (List.map (function Fixed it | Computed it -> it) pieces)

(* The program's keyboard and screen. *)
module type Terminal = sig
  val print : string -> ending:piece list -> unit

  (* It is asked for before the arguments of `printf` have come. *)
  val printer : unit -> piece list -> unit
  val read_line : unit -> string
  val keyboard : unit -> Scanf.Scanning.in_channel
  val exit : int -> 'a
end

let print_formatted print (Format (format, _) : ('a, out_channel, unit) format) : 'a =
  let send pieces = if pieces <> [] then print (List.rev pieces) in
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

module Replacements (Terminal : Terminal) = struct
  let print_string text = Terminal.print text ~ending:[]
  let print_bytes bytes = print_string (Bytes.to_string bytes)
  let print_char sign = print_string (String.make 1 sign)
  let print_int number = print_string (string_of_int number)
  let print_float number = print_string (string_of_float number)
  let print_endline text = Terminal.print text ~ending:[ Fixed "\n" ]
  let print_newline () = print_endline ""
  let output_string channel = if channel == stdout then print_string else output_string channel
  let output_char channel = if channel == stdout then print_char else output_char channel
  let output_bytes channel = if channel == stdout then print_bytes else output_bytes channel
  let read_line = Terminal.read_line
  let read_int () = int_of_string (read_line ())
  let read_int_opt () = int_of_string_opt (read_line ())
  let read_float () = float_of_string (read_line ())
  let read_float_opt () = float_of_string_opt (read_line ())
  let input_line channel = if channel == stdin then read_line () else input_line channel
  let exit = Terminal.exit

  (* The program must not see that it runs in a toplevel, nor that toplevel's arguments. *)
  module Sys = struct
    include Sys

    let argv = [| "program.ml" |]
    let interactive = ref false
  end

  module Printf = struct
    include Printf

    let printf format = print_formatted (Terminal.printer ()) format
    let fprintf channel format = if channel == stdout then printf format else fprintf channel format
  end

  module Scanf = struct
    include Scanf

    let scanf format = bscanf (Terminal.keyboard ()) format
  end
end

(* Records what the program prints, and gives it the user's answers. *)

(* A place where the program names a function that prints. *)
type site = {
  (* It is 0 outside the file. *)
  line : int;
  (* The strings that stand in its argument, as in `"found " ^ string_of_int n`. *)
  words : string list;
  (* Whether a test or a loop decides if it is reached. *)
  is_conditional : bool;
  (* Whether all that it prints is made of constants and of the file's plain numbers. *)
  is_independent : bool;
}

type piece = Toplevel.piece = Fixed of string | Computed of string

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

let present_site () =
  let unknown = { line = 0; words = []; is_conditional = true; is_independent = false } in
  Option.fold ~none:unknown ~some:(Array.get !sites) !latest_site

let rec around words text =
  let computed text = if text = "" then [] else [ Computed text ] in
  match words with
  | [] -> computed text
  | word :: others -> (
      match Text.position_of word text with
      | None -> computed text
      | Some start ->
          let rest = Text.from (start + String.length word) text in
          computed (String.sub text 0 start) @ (Fixed word :: around others rest))

(* The answers that the user has given, as one text of lines. *)
let answers = ref (Scanf.Scanning.from_string "")
let on_exit : (unit -> unit) ref = ref ignore

module Replacements = Toplevel.Replacements (struct
  let printer () =
    let site = present_site () in
    fun pieces ->
      record ~route:!Calls.route site pieces;
      show (Toplevel.text_of pieces)

  let print text ~ending = printer () (around (present_site ()).words text @ ending)

  let keyboard () =
    if Scanf.Scanning.end_of_input !answers then Stream.finish {|"needs_input"|} else !answers

  let read_line () =
    Scanf.bscanf (keyboard ()) "%[^\n]\n" (fun answer ->
        show (answer ^ "\n");
        answer)

  let exit status =
    !on_exit ();
    exit status
end)

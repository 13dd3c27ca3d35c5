(* Runs a program's code for a limited time, and keeps what it prints.

   The code looks at the clock by itself, at its calls and loops. That needs no signal, and also
   stops a program that catches every exception. *)

exception Too_slow
exception Exited

let steps_between_looks = 200
let most_printed = 1_000_000
let deadline = ref infinity
let steps_left = ref 0
let printed = Buffer.create 256

(* Once the time is up, the count stays negative, and so each further step raises again. *)
let step () =
  decr steps_left;
  if !steps_left < 0 then
    if Sys.time () > !deadline || Buffer.length printed > most_printed then raise Too_slow
    else steps_left := steps_between_looks

let with_steps item =
  let step = Rewriting.parsed "Ariane.Clock.step ()" in
  let stepping (it : Parsetree.expression) = Ast_helper.Exp.sequence ~loc:it.pexp_loc step it in
  let is_plain_operator (callee : Parsetree.expression) =
    match callee.pexp_desc with
    | Pexp_ident { txt = Lident ("|>" | "@@"); _ } -> false
    | Pexp_ident { txt = Lident name; _ } -> String.contains "+-*/<>=&|!:" name.[0]
    (* `t.(i)` stands for a call of `Array.get`. *)
    | _ -> callee.pexp_loc.loc_ghost
  in
  let expr mapper (it : Parsetree.expression) =
    let inner = Ast_mapper.default_mapper.expr mapper it in
    match inner.pexp_desc with
    | Pexp_apply (callee, _) when not (is_plain_operator callee) -> stepping inner
    | Pexp_while (test, body) -> { inner with pexp_desc = Pexp_while (test, stepping body) }
    | Pexp_for (counter, first, last, direction, body) ->
        { inner with pexp_desc = Pexp_for (counter, first, last, direction, stepping body) }
    | _ -> inner
  in
  let mapper = { Ast_mapper.default_mapper with expr } in
  mapper.structure_item mapper item

(* The line is the innermost of the program that the exception has gone through. *)
type failure = { error : exn; line : int option }

let line_in file backtrace =
  let own slot =
    match Printexc.Slot.location slot with
    | Some { filename; line_number; _ } when filename = file -> Some line_number
    | _ -> None
  in
  Option.bind (Printexc.backtrace_slots backtrace) (Array.find_map own)

let within ~seconds ~file action =
  Buffer.clear printed;
  deadline := Sys.time () +. seconds;
  steps_left := steps_between_looks;
  let result =
    try Ok (action ())
    with error -> Error { error; line = line_in file (Printexc.get_raw_backtrace ()) }
  in
  Format.print_flush ();
  match result with
  | Error failure when !steps_left < 0 -> Error { failure with error = Too_slow }
  | Ok _ when !steps_left < 0 -> Error { error = Too_slow; line = None }
  | _ -> result

module Replacements = Toplevel.Replacements (struct
  let printer () pieces = Buffer.add_string printed (Toplevel.text_of pieces)
  let print text ~ending = printer () (Fixed text :: ending)
  let read_line () = raise End_of_file
  let keyboard () = raise End_of_file
  let exit _ = raise Exited
end)

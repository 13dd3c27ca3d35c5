(* A function of a file, compiled with what it needs. Each call can start that program afresh. *)

type t = {
  definition : Program.definition;
  program : Program.t;
  phrases : Program.phrase list;
  globals : Program.definition list;
  reading : Part.reading;
  (* Runs the phrases, and returns the function. *)
  start : unit -> Obj.t;
}

(* The phrases have been given their templates. [last] is a name that they define. *)
let compile (phrases : Program.phrase list) ~last : unit -> Obj.t =
  let item (it : Program.phrase) = Rewriting.rewritten (Clock.with_steps it.item) in
  let whole = Program.enclosed (List.map item phrases) ~last:("Stdlib.Obj.repr " ^ last) in
  Obj.obj (Memory.evaluate (Rewriting.fill "fun () -> ariane_hole" whole))

let of_phrases (definition : Program.definition) program reading phrases =
  let globals = Part.globals_in phrases program in
  List.iter Part.wrap globals;
  { definition; program; phrases; globals; reading; start = compile phrases ~last:definition.name }

let signature_for arguments it = Signature.for_call arguments it.definition it.program
let apply callee values = List.fold_left (fun partial it -> Obj.obj partial it) callee values

(* The same function, whose calls go through [watcher] once they have all their arguments. *)
let watched arity (watcher : Obj.t list -> (unit -> Obj.t) -> Obj.t) (callee : 'f) : 'f =
  let rec awaiting count values =
    if count > 0 then Obj.repr (fun value -> awaiting (count - 1) (value :: values))
    else
      let values = List.rev values in
      watcher values (fun () -> apply (Obj.repr callee) values)
  in
  Obj.obj (awaiting arity [])

(* Makes one call, and reads what has come of it. *)

type call = { arguments : Datum.t list; globals : (string * Datum.t) list }

type ending =
  | Returned of Datum.t
  | Raised of { name : string; payload : Datum.t option; line : int option }
  | Too_slow

type t = {
  ending : ending;
  (* The arguments and the globals, as the call has left them. *)
  after : call;
  printed : string;
  (* Whether the result has an array in common with the arguments. *)
  is_alias : bool;
  (* Whether the result is one array in which another stands several times. *)
  shares_rows : bool;
  seconds : float;
}

(* It is read if the file's top level declares the exception, and so tells its type. *)
let payload_of error environment : Datum.t option =
  let read rank t =
    Memory.read (Typing.shape environment t) (Obj.field (Obj.repr error) (rank + 1))
  in
  let name = Text.exception_name error and slot = Printexc.exn_slot_name error in
  let is_of_top_level = List.mem slot [ name; "Stdlib." ^ name ] in
  match Env.find_constructor_by_name (Lident name) environment with
  | { cstr_args = _ :: _ as types; _ }
    when is_of_top_level && Obj.tag (Obj.repr error) = 0
         && Obj.size (Obj.repr error) = 1 + List.length types -> (
      match List.mapi read types with
      | [ only ] -> Some only
      | parts -> Some (Tuple parts)
      | exception Memory.Unwritable -> None)
  | _ | (exception Not_found) -> None

let ending_of ({ error; line } : Clock.failure) environment =
  let name = Text.exception_name error in
  match error with
  | Clock.Too_slow -> Too_slow
  | Clock.Exited -> Raised { name = "exit"; payload = None; line }
  (* Its line only tells where the stack happened to end. *)
  | Stack_overflow -> Raised { name; payload = None; line = None }
  | Match_failure (_, line, _) | Assert_failure (_, line, _) ->
      Raised { name; payload = None; line = Some line }
  | _ -> Raised { name; payload = payload_of error environment; line }

(* Comparing every pair of them would take too long, and a hundred are enough to tell. *)
let some_of arrays = Lists.first 100 arrays

let has_repeat arrays =
  let arrays = some_of arrays in
  List.exists (fun it -> List.length (List.filter (( == ) it) arrays) > 1) arrays

let of_result (callable : Callable.t) (signature : Signature.t) values result ~printed =
  let of_result = ref [] and of_arguments = ref [] in
  let read arrays = Memory.read_or_unwritable ~on_array:(fun it -> arrays := it :: !arrays) in
  let ending =
    match (result, signature.result) with
    | Ok value, shape -> Returned (read of_result shape value)
    (* The program stops once it has printed a solution. *)
    | Error { Clock.error = Clock.Exited; _ }, Unit -> Returned Datum.unit
    | Error failure, _ -> ending_of failure callable.definition.value.environment
  in
  let arguments = Signature.arguments_in values signature ~read:(read of_arguments) in
  let is_list = match ending with Returned (List _) -> true | _ -> false in
  {
    ending;
    after = { arguments; globals = Part.values_of callable.globals };
    printed;
    is_alias = List.exists (fun it -> List.memq it !of_arguments) (some_of !of_result);
    shares_rows = (not is_list) && has_repeat !of_result;
    seconds = 0.;
  }

let file_of (callable : Callable.t) = callable.definition.value.location.loc_start.pos_fname

let started (callable : Callable.t) call ~seconds =
  Part.give (if callable.reading.keeps_globals then [] else call.globals) callable.globals;
  Clock.within ~seconds ~file:(file_of callable) callable.start

(* The program starts afresh, unless the function is given as it has been [started]. *)
let of_call ?function_started callable call ~seconds =
  let signature = Callable.signature_for call.arguments callable in
  let values = Signature.values_for call.arguments signature in
  let callee =
    match function_started with Some it -> it | None -> started callable call ~seconds
  in
  let apply callee () = Callable.apply callee values in
  let before = Sys.time () in
  let result =
    Result.bind callee (fun it -> Clock.within ~seconds ~file:(file_of callable) (apply it))
  in
  let seconds = Sys.time () -. before and printed = Buffer.contents Clock.printed in
  { (of_result callable signature values result ~printed) with seconds }

let exception_json ~cause = function
  | Raised { name; payload; line } ->
      let message = Option.fold ~none:"" ~some:Datum.written payload in
      Stream.failure ~kind:name ~message ~line ~call:None ~cause
  | Returned _ | Too_slow -> Stream.null

let refusal_json ({ line; message } : Phrases.refusal) =
  Stream.failure ~kind:"" ~message ~line:(Some line) ~call:None ~cause:"program"

(* Records calls and helpers. The rewritten program calls these functions as it runs. *)

type role =
  (* A recursive function, with its number in the recording. *)
  | Recorded of int
  (* A function that only leads to recursive ones. *)
  | Passing
  | Helper

type definition = {
  name : string;
  first_line : int;
  last_line : int;
  role : role;
  (* Functions that call each other have the same family. *)
  family : int;
  (* A recursion that only stands for a loop is a helper when another family calls it. *)
  is_loop : bool;
  prints : bool;
  parameters : Values.variable list;
  (* What it uses of the functions around it, and of the file's top level. *)
  enclosing : Values.variable list;
  globals : Values.variable list;
  result : Shape.t;
}

(* A place where the program names one of its functions. *)
type site = {
  number : int;
  (* It is 0 in the call that the user has given, which is on no line of the file. *)
  line : int;
  callee : int;
  arity : int;
  (* What the callee's type variables stand for there. *)
  instance : Shape.bindings;
  locals : Values.variable list;
  usage : Stream.json;
}

(* What the code of one call knows of it, and hands to the functions that are defined inside. *)
type frame = { bindings : Shape.bindings; mutable exit_line : int option }

type call = {
  number : int;
  family : int;
  depth : int;
  state : Values.room -> Stream.json;
  (* The variables of the code that has made the first call. *)
  starter : Values.scope;
  mutable line : int option;
  mutable helpers_left : int;
  mutable open_helper : (int * definition) option;
}

(* Where the exception that is on its way up comes from. *)
type origin = { innermost : definition; variables : Values.number; call : int option }

let definitions : definition array ref = ref [||]
let sites : site array ref = ref [||]
let most_calls = ref 0
let calls_to_look_inside : int list ref = ref []
let is_recording = ref true
let outside = { bindings = []; exit_line = None }
let current : call option ref = ref None
let count = ref 0
let helper_count = ref 0
let origin : origin option ref = ref None
let is_unwinding = ref false

(* The site of the call that is about to begin, with its caller's variables. *)
let arriving : (int * Values.scope) option ref = ref None

(* Tells one way of reaching a printing from another, by the sites of the calls that lead to it. *)
let route = ref 0

(* A set of bits: the recorded functions that have been started since this was last cleared. *)
let started = ref 0
let bit_of number = 1 lsl min number (Sys.int_size - 2)
let line_of = Stream.option Stream.int

(* Whether a call of the function can run as it is, with nothing to record or to hand down. *)
let skips id =
  let definition = !definitions.(id) in
  match (definition.role, !current) with
  | _ when definition.prints -> false
  | Helper, None -> true
  | Helper, Some call -> call.helpers_left = 0
  | Recorded _, Some call ->
      call.helpers_left = 0 && definition.is_loop && call.family <> definition.family
  | _ -> false

(* The same function, which tells where it is called from once it has all its arguments. *)
let via id frame cells (callee : 'f) : 'f =
  let site = !sites.(id) in
  let caller = { Values.variables = site.locals; cells; bindings = frame.bindings } in
  let rec awaiting arity (partial : Obj.t -> Obj.t) argument =
    if arity > 1 then Obj.repr (awaiting (arity - 1) (Obj.obj (partial argument)))
    else (
      arriving := Some (id, caller);
      partial argument)
  in
  Obj.magic (awaiting site.arity (Obj.magic callee))

(* The exception that the program has raised itself, until it is known to have been caught. *)
type own_exception = { error : exn; raised_at : int }

let own_exception : own_exception option ref = ref None

let stop_unwinding () =
  is_unwinding := false;
  own_exception := None

(* Does what `raise`, `failwith` or `invalid_arg` does at that line. *)
let raising line (standard : 'a -> 'b) argument : 'b =
  Option.iter (fun call -> call.line <- Some line) !current;
  try standard argument
  with error ->
    own_exception := Some { error; raised_at = line };
    raise error

(* A call that instantiates nothing keeps the very same list, and so the values seen under it. *)
let bindings_of site (caller : Values.scope) frame =
  let is_unchanged (id, shape) = match shape with Shape.Variable it -> it = id | _ -> false in
  let resolved (id, shape) = (id, Shape.substitute caller.bindings shape) in
  match site with
  | None | Some { instance = []; _ } -> frame.bindings
  | Some { instance; _ } when List.for_all is_unchanged instance -> caller.bindings
  | Some { instance; _ } -> List.map resolved instance @ frame.bindings

let result_shape definition frame = Shape.substitute frame.bindings definition.result

(* Runs the body, and tells how it has ended. An exception keeps its backtrace. *)
let follow definition (own : Values.scope) body ~returned ~raised =
  stop_unwinding ();
  match body () with
  | result ->
      stop_unwinding ();
      returned (Obj.repr result);
      result
  | exception error ->
      let backtrace = Printexc.get_raw_backtrace () in
      if not !is_unwinding then (
        let call = Option.map (fun it -> it.number) !current in
        origin := Some { innermost = definition; variables = Values.scopes [ own ]; call });
      is_unwinding := true;
      raised (Stream.tagged "raised" (Values.text (Text.exception_name error)));
      Printexc.raise_with_backtrace error backtrace

let helpers_allowed number =
  let first_calls = 500 and first_helpers = 3000 and most_for_a_call = 10_000 in
  let is_early = number < first_calls && !helper_count < first_helpers in
  if is_early || List.mem number !calls_to_look_inside then most_for_a_call else 0

(* Ariane finds the call that repeats another. Going on down would only keep the student waiting. *)
let stop_if_endless =
  let depth_of_no_return = 2000 and deep_states = Hashtbl.create 16 in
  fun call state ->
    if call.depth = depth_of_no_return then Hashtbl.reset deep_states;
    if call.depth >= depth_of_no_return then (
      let repetitions = List.length (Hashtbl.find_all deep_states state) in
      let is_going_down = Hashtbl.length deep_states = call.depth - depth_of_no_return in
      if is_going_down && repetitions > 100 then Stream.reach_limit "calls";
      if is_going_down then Hashtbl.add deep_states state ())

let record_call number definition site caller (scope : Values.scope) frame body =
  if !count >= !most_calls then Stream.reach_limit "calls";
  let parent = !current and outer_route = !route in
  let own = { scope with variables = definition.parameters @ definition.enclosing } in
  let is_hidden (it : Values.variable) =
    let is_namesake (other : Values.variable) = other.name = it.name in
    List.exists is_namesake definition.enclosing || List.exists is_namesake definition.globals
  in
  let starter =
    match parent with
    | Some parent -> parent.starter
    | None -> Values.{ caller with variables = List.filter (Fun.negate is_hidden) caller.variables }
  in
  let state room =
    let shared = [ { scope with variables = definition.globals }; starter ] in
    Stream.array [ Values.scopes ~room [ own ]; Values.scopes ~room shared ]
  in
  let line = Option.bind site (fun (it : site) -> if it.line > 0 then Some it.line else None) in
  Option.iter (fun parent -> parent.line <- line) parent;
  let depth = match parent with Some parent -> parent.depth + 1 | None -> 0 in
  let helpers_left = helpers_allowed !count and family = definition.family in
  let open_helper = None in
  let call =
    { number = !count; family; depth; state; starter; line = None; helpers_left; open_helper }
  in
  let room = if Option.is_none parent then Values.room_for_answers else Values.usual_room in
  let parent_number = Stream.option (fun it -> Stream.int it.number) parent in
  let variables = Values.scopes [ caller ] and entry = state room in
  let site_number = Stream.option (fun (it : site) -> Stream.int it.number) site in
  Stream.event "call"
    [ Stream.int number; parent_number; line_of line; variables; entry; site_number ];
  if helpers_left > 0 then Stream.write (Stream.tagged "helpers_follow" (Stream.int call.number));
  incr count;
  stop_if_endless call entry;
  started := !started lor bit_of number;
  current := Some call;
  route := 0;
  let leave line outcome =
    current := parent;
    route := outer_route;
    Stream.event "leave" [ Stream.int call.number; line_of line; outcome; state room ]
  in
  let returned value =
    let value = Values.within room (result_shape definition frame) value in
    leave frame.exit_line (Stream.tagged "returned" value)
  in
  follow definition own body ~returned ~raised:(fun outcome -> leave call.line outcome)

let record_helper call definition (site : site) (own : Values.scope) frame body =
  let number = !helper_count and outer = call.open_helper in
  let parent = Stream.option (fun (number, _) -> Stream.int number) outer in
  let name = Values.text definition.name and arguments = Values.scopes [ own ] in
  let lines = List.map Stream.int [ definition.first_line; site.line ] in
  let fields = [ Stream.int call.number; parent; name ] @ lines @ [ site.usage; arguments ] in
  Stream.event "helper" fields;
  incr helper_count;
  call.helpers_left <- call.helpers_left - 1;
  if call.helpers_left = 0 then
    Stream.write (Stream.tagged "too_many_helpers" (Stream.int call.number));
  call.open_helper <- Some (number, definition);
  let finish outcome =
    call.open_helper <- outer;
    Stream.event "helper_end" [ Stream.int number; outcome ]
  in
  let returned value =
    let value = Values.within Values.usual_room (result_shape definition frame) value in
    finish (Stream.tagged "returned" value)
  in
  follow definition own body ~returned ~raised:finish

(* What a function returns is an answer if it has started a search. *)
let record_result definition own frame body =
  let started_before = !started in
  started := 0;
  let finish () = started := !started lor started_before in
  let returned value =
    (match result_shape definition frame with
    | Unit | Function -> ()
    | shape when !started <> 0 ->
        let line = Option.value frame.exit_line ~default:definition.last_line in
        let value = Values.within Values.room_for_answers shape value in
        Stream.event "result" [ Stream.int line; Stream.int !started; value ]
    | _ -> ());
    finish ()
  in
  follow definition own body ~returned ~raised:(fun _ -> finish ())

let along_route site_id body () =
  let outer = !route in
  route := Hashtbl.hash (outer, site_id);
  Fun.protect body ~finally:(fun () -> route := outer)

(* `cells` holds the arguments, and then the other variables that the function uses. *)
let call id enclosing_frame cells (body : frame -> 'result) : 'result =
  let definition = !definitions.(id) in
  let site_id, caller =
    match !arriving with
    | Some (site_id, caller) when !sites.(site_id).callee = id -> (Some site_id, caller)
    | _ -> (None, Values.no_scope)
  in
  arriving := None;
  let site = Option.map (Array.get !sites) site_id in
  let bindings = bindings_of site caller enclosing_frame in
  let frame = { bindings; exit_line = None } in
  let own = { Values.variables = definition.parameters; cells; bindings } in
  let run () = body frame in
  let is_next_turn =
    match site with
    | Some { line; _ } -> definition.first_line <= line && line <= definition.last_line
    | None -> false
  in
  let is_on_route = definition.prints && not is_next_turn in
  let unrecorded = if is_on_route then along_route site_id run else run in
  let is_folded_in (call : call) = definition.is_loop && call.family <> definition.family in
  match (definition.role, !current, site) with
  | _ when not !is_recording -> run ()
  | Recorded number, None, _ -> record_call number definition site caller own frame run
  | Recorded number, Some call, _ when not (is_folded_in call) ->
      record_call number definition site caller own frame run
  | Passing, None, _ when not is_next_turn -> record_result definition own frame unrecorded
  | Passing, _, _ -> unrecorded ()
  | _, Some { open_helper = Some (_, outer); _ }, _ when outer == definition -> run ()
  | _, Some call, Some site when call.helpers_left > 0 ->
      record_helper call definition site own frame unrecorded
  | _ -> unrecorded ()

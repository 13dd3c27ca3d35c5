(* The phrases of a file that one function needs, and the globals among them. *)

(* `CaseSetting`, in `src/program/running/mod.rs`, explains these. *)
type reading = { keeps_globals : bool; runs_all : bool }

let usual_reading = { keeps_globals = false; runs_all = true }

(* A value whose type is not fixed, such as `[]`, would lose its polymorphism if it were wrapped. *)
let is_global (it : Program.definition) =
  match Node.shape it.value with Function -> false | shape -> not (Shape.has_variable shape)

(* Of two with one name, the later counts. *)
let globals_in phrases program =
  let all = List.filter is_global (Program.defined_in phrases program) in
  let hides (earlier : Program.definition) (later : Program.definition) =
    later.name = earlier.name && later.line > earlier.line
  in
  List.filter (fun it -> not (List.exists (hides it) all)) all

(* A statement is needed if it may fill one of the student's own tables, and is no test. *)
let phrases_for (definition : Program.definition) (program : Program.t) reading ~questions ~given =
  let is_own_table (it : Program.definition) =
    Shape.may_change (Node.shape it.value)
    && (reading.keeps_globals || not (List.mem it.name given))
  in
  let own = Program.defined_in (Program.needed_by [ definition.phrase ] program) program in
  let tables = List.filter is_own_table own in
  let fills_table statement =
    let needed = Program.needed_by [ statement ] program in
    List.exists (fun (it : Program.definition) -> List.memq it.phrase needed) tables
    && not (List.exists (Program.defines_any questions) needed)
  in
  let is_root (it : Program.phrase) =
    it == definition.phrase || Program.is_declaration it.item
    || (reading.runs_all && Program.is_statement it && fills_table it)
  in
  Program.needed_by (List.filter is_root program.phrases) program

(* What each global holds in the program that is running. One that is here beforehand is given. *)
let held : (string, Obj.t) Hashtbl.t = Hashtbl.create 16
let key_of (global : Program.definition) = Ident.unique_name global.ident

let hold key (make : unit -> 'a) : 'a =
  if not (Hashtbl.mem held key) then Hashtbl.replace held key (Obj.repr (make ()));
  Obj.obj (Hashtbl.find held key)

let wrap (global : Program.definition) =
  Rewriting.wrap global.value "Ariane.Part.hold %S (fun () -> ariane_hole)" (key_of global)

(* A student's global of another type only has the same name by chance. *)
let give values globals =
  let give (global : Program.definition) =
    match Memory.build (Node.shape global.value) (List.assoc global.name values) with
    | value -> Hashtbl.replace held (key_of global) value
    | exception (Not_found | Memory.Wrong_type) -> ()
  in
  Hashtbl.reset held;
  List.iter give globals

let values_of globals =
  let value (global : Program.definition) =
    match Memory.read (Node.shape global.value) (Hashtbl.find held (key_of global)) with
    | datum -> Some (global.name, datum)
    | exception (Not_found | Memory.Unwritable) -> None
  in
  List.filter_map value globals

(* Writes the lines of a recording, which `docs/recording.md` specifies. *)

(* A piece of JSON text. *)
type json = string

let text content : json =
  let buffer = Buffer.create (String.length content + 2) in
  let add = function
    | ('"' | '\\') as sign -> Printf.bprintf buffer "\\%c" sign
    | sign when sign < ' ' -> Printf.bprintf buffer "\\u%04x" (Char.code sign)
    | sign -> Buffer.add_char buffer sign
  in
  String.iter add content;
  "\"" ^ Buffer.contents buffer ^ "\""

let null : json = "null"
let int : int -> json = string_of_int
let bool : bool -> json = string_of_bool
let option write value : json = Option.fold ~none:null ~some:write value
let array (items : json list) : json = "[" ^ String.concat "," items ^ "]"
let texts contents = array (List.map text contents)
let tagged tag (content : json) : json = "{\"" ^ tag ^ "\":" ^ content ^ "}"

let record (fields : (string * json) list) : json =
  let field (name, content) = text name ^ ":" ^ content in
  "{" ^ String.concat "," (List.map field fields) ^ "}"

(* `Exception`, in `src/program/recording/ending.rs`. *)
let failure ~kind ~message ~line ~call ~cause : json =
  let place = [ ("line", option int line); ("call", option int call) ] in
  record ([ ("kind", text kind); ("message", text message); ("cause", text cause) ] @ place)

(* The line may wait in the buffer until the next event. *)
let write (line : json) =
  print_string line;
  print_char '\n'

(* Ariane may kill the process at any moment after this. *)
let event tag fields =
  write (tagged tag (array fields));
  flush stdout

let finish (ending : json) =
  write (tagged "end" ending);
  exit 0

let reach_limit limit = finish (tagged "limit" (text limit))

(* What Ariane asks. It is JSON, written as OCaml: an object is a list of pairs. *)

type t = Datum.t

let malformed () = failwith "the request is malformed"
let items : t -> t list = function List items -> items | _ -> malformed ()
let text : t -> string = function Text text -> text | _ -> malformed ()
let int : t -> int = function Int number -> number | _ -> malformed ()
let bool request = request = Datum.constant "true"
let texts request = List.map text (items request)
let null = Datum.constant "None"
let option read request = if request = null then None else Some (read request)

let entries request =
  let entry : t -> _ = function Tuple [ Text key; value ] -> (key, value) | _ -> malformed () in
  List.map entry (items request)

let field name request = Option.value (List.assoc_opt name (entries request)) ~default:null

(* Small tools for strings and names. *)

let lines text = String.split_on_char '\n' text
let from start text = String.sub text start (String.length text - start)
let words text = List.filter (( <> ) "") (String.split_on_char ' ' text)

(* The compiler folds its messages, and their lines mean nothing. *)
let on_one_line text = String.trim (String.concat " " (List.map String.trim (lines text)))

let position_of word text =
  try Some (Misc.search_substring word text 0) with Not_found -> None

let rec replace word ~by text =
  match position_of word text with
  | None -> text
  | Some start ->
      String.sub text 0 start ^ by ^ replace word ~by (from (start + String.length word) text)

let unqualified name = Lists.last (String.split_on_char '.' name)
let exception_name error = unqualified (Printexc.exn_slot_name error)

(* When what a student prints agrees with what the solution does. `docs/labs.md` has the rules. *)

let is_digit = function '0' .. '9' -> true | _ -> false
let is_letter = function 'a' .. 'z' | 'A' .. 'Z' | '\195' -> true | _ -> false
let is_blank sign = sign <= ' '
let filled_lines text = List.filter (fun it -> String.trim it <> "") (Text.lines text)

(* A selection says which signs of a text count, by their places. *)
let selected selection text =
  let kept (place, sign) = if selection text place then Some sign else None in
  String.of_seq (Seq.filter_map kept (String.to_seqi text))

let is_at place is_such text = 0 <= place && place < String.length text && is_such text.[place]
let each is_such text place = is_such text.[place]

let is_minus text place =
  let ends_operand sign = is_digit sign || is_letter sign || sign = ')' in
  text.[place] = '-' && is_at (place + 1) is_digit text && not (is_at (place - 1) ends_operand text)

(* What is compared of a print: its digits, or else its letters, or else all of it. *)
let telling_signs expected =
  if selected is_minus expected <> "" then fun text at -> is_minus text at || is_digit text.[at]
  else if String.exists is_digit expected then each is_digit
  else if String.exists is_letter expected then each is_letter
  else each (fun sign -> sign = '\n' || not (is_blank sign))

(* A capital only counts on its own, where it may name a peg. *)
let words_in text =
  let words = Text.words (String.map (fun it -> if is_letter it then it else ' ') text) in
  Lists.map_long (fun it -> if String.length it > 1 then String.lowercase_ascii it else it) words

let agree ~is_exact expected got =
  let rec trimmed text =
    let last = String.length text - 1 in
    if is_at last is_blank text then trimmed (String.sub text 0 last) else text
  in
  let exact text = Lists.map_long trimmed (Text.lines (trimmed text)) in
  let signs lines = selected (telling_signs expected) (String.concat "\n" lines) in
  let has_no_word line = List.for_all (fun it -> String.length it < 2) (words_in line) in
  if is_exact then exact expected = exact got
  else
    let lines = filled_lines got in
    List.mem (signs (filled_lines expected)) [ signs lines; signs (List.filter has_no_word lines) ]

(* The first line that differs, from 1. *)
let first_other_line ~is_exact expected got =
  let rec from number = function
    | one :: rest, other :: others when agree ~is_exact one other ->
        from (number + 1) (rest, others)
    | [], [] -> 1
    | _ -> number
  in
  from 1 (Text.lines expected, Text.lines got)

(* Whether these lines differ in more than what is compared of them. *)
let have_uncompared_signs prints =
  let all = String.concat "\n" prints in
  let is_telling = telling_signs all in
  let is_left text at = not (is_telling text at || String.contains "[](),;| \t" text.[at]) in
  match List.rev_map (selected is_left) (filled_lines all) with
  (* A single line does not show which of its signs are always the same. *)
  | [ only ] -> only <> ""
  | lines -> List.length (List.sort_uniq compare lines) > 1

(* Whether a word's place tells something: it does unless the word stands alike in every line. *)
let is_telling_word prints =
  let lines = List.rev_map words_in (List.concat_map filled_lines prints) in
  let stands_alike rank word = List.for_all (fun it -> List.nth_opt it rank = Some word) lines in
  let frame = match lines with first :: _ -> List.filteri stands_alike first | [] -> [] in
  let all = List.sort_uniq compare (List.concat_map Fun.id lines) in
  fun word -> List.mem word all && not (List.mem word frame)

(* A value, apart from any program's types, and its text. That text is an OCaml expression. *)

type t =
  | Int of int
  | Float of float
  | Char of char
  | Text of string
  | List of t list
  | Array of t list
  | Tuple of t list
  | Record of (string * t) list
  (* A constructor, a value of the library such as `ref`, or code such as `(fun x -> x)`. *)
  | Named of string * t option
  (* An argument such as `~size:4`. *)
  | Labelled of string * t

let constant name = Named (name, None)
let unit = constant "()"

(* What stands for a value that is cyclic, too large, or no data. *)
let unwritable = constant "…"

let float_text number =
  let with_digits count = Printf.sprintf "%.*g" count number in
  let short = with_digits 15 in
  let text = if float_of_string short = number then short else with_digits 17 in
  if String.exists (fun it -> it = '.' || it = 'e') text then text else text ^ "."

let is_utf_8 text =
  let follow awaited sign =
    match (awaited, sign) with
    | 0, '\000' .. '\127' -> 0
    | 0, '\194' .. '\223' -> 1
    | 0, '\224' .. '\239' -> 2
    | 0, '\240' .. '\244' -> 3
    | (1 | 2 | 3), '\128' .. '\191' -> awaited - 1
    | _ -> -1
  in
  String.fold_left follow 0 text = 0

(* Accents stay as they are, unless the program has cut one in two. *)
let quoted text =
  let keeps_accents = is_utf_8 text and buffer = Buffer.create 16 in
  let add sign =
    if keeps_accents && sign > '\127' then Buffer.add_char buffer sign
    else Buffer.add_string buffer (String.escaped (String.make 1 sign))
  in
  String.iter add text;
  "\"" ^ Buffer.contents buffer ^ "\""

let rec written = function
  | Int number -> string_of_int number
  | Float number -> float_text number
  | Char sign -> Printf.sprintf "%C" sign
  | Text text -> quoted text
  | List items -> "[" ^ String.concat "; " (Lists.map_long written items) ^ "]"
  | Array items -> "[|" ^ String.concat "; " (Lists.map_long written items) ^ "|]"
  | Tuple items -> "(" ^ String.concat ", " (List.map written items) ^ ")"
  | Record fields -> "{" ^ written_fields fields ^ "}"
  | Named (name, None) -> name
  | Named (name, Some argument) -> name ^ " " ^ written_arguments [ argument ]
  | Labelled (label, argument) -> "~" ^ label ^ ":" ^ written_arguments [ argument ]

and written_fields fields =
  String.concat "; " (List.map (fun (name, it) -> name ^ " = " ^ written it) fields)

and written_arguments arguments =
  let in_brackets argument =
    match (argument, written argument) with
    | Named (_, Some _), text -> "(" ^ text ^ ")"
    | _, text -> if text.[0] = '-' then "(" ^ text ^ ")" else text
  in
  String.concat " " (List.map in_brackets arguments)

let starts_code : Parser.token -> bool = function
  | FUN | FUNCTION | PLUS | PLUSDOT | LESS | GREATER | EQUAL | AMPERAMPER | BARBAR -> true
  | INFIXOP0 _ | INFIXOP1 _ | INFIXOP2 _ | INFIXOP3 _ | STAR | MINUSDOT -> true
  | _ -> false

(* Reads back what `written_arguments` writes. *)
let read_arguments text =
  let buffer = Lexing.from_string text in
  Lexer.init ();
  let next = ref (Lexer.token buffer) in
  let take () =
    let token = !next in
    next := Lexer.token buffer;
    token
  in
  let skips (token : Parser.token) = !next = token && take () = token in
  let malformed () = failwith ("this is no value: " ^ text) in
  let until closing item =
    let rec more items =
      if skips closing then List.rev items
      else if skips SEMI || skips COMMA then more items
      else more (item () :: items)
    in
    more []
  in
  (* A bracket and a star would open a comment. *)
  let in_brackets code = constant ((if code.[0] = '*' then "( " else "(") ^ code ^ ")") in
  (* Its opening bracket has been read. *)
  let code () =
    let start = Lexing.lexeme_start buffer in
    let rec until_closed depth =
      let stop = Lexing.lexeme_start buffer in
      match take () with
      | RPAREN when depth = 0 -> in_brackets (String.sub text start (stop - start))
      | RPAREN -> until_closed (depth - 1)
      | LPAREN -> until_closed (depth + 1)
      | EOF -> malformed ()
      | _ -> until_closed depth
    in
    until_closed 0
  in
  let is_subtraction () =
    !next = MINUS && not (String.contains "0123456789" text.[Lexing.lexeme_end buffer])
  in
  let rec simple () =
    match take () with
    | INT (digits, None) -> Int (int_of_string digits)
    | FLOAT (digits, None) -> Float (float_of_string digits)
    | MINUS -> (
        match take () with
        | INT (digits, None) -> Int (int_of_string ("-" ^ digits))
        | FLOAT (digits, None) -> Float (-.float_of_string digits)
        | _ -> malformed ())
    | LABEL label -> Labelled (label, simple ())
    | CHAR sign -> Char sign
    | STRING (text, _, _) -> Text text
    | TRUE -> constant "true"
    | FALSE -> constant "false"
    | UIDENT library when skips DOT -> constant (library ^ "." ^ written (simple ()))
    | UIDENT name | LIDENT name -> constant name
    | LBRACKET -> List (until RBRACKET applied)
    | LBRACKETBAR -> Array (until BARRBRACKET applied)
    | LBRACE -> Record (until RBRACE field)
    | LPAREN when starts_code !next || is_subtraction () -> code ()
    | LPAREN -> ( match until RPAREN applied with [] -> unit | [ it ] -> it | all -> Tuple all)
    | _ -> malformed ()
  and applied () =
    match (simple (), !next) with
    | whole, (SEMI | COMMA | RPAREN | RBRACKET | BARRBRACKET | RBRACE) -> whole
    | Named (name, None), _ -> Named (name, Some (simple ()))
    | _ -> malformed ()
  and field () =
    match take () with LIDENT name when skips EQUAL -> (name, applied ()) | _ -> malformed ()
  in
  until EOF simple

let read text = List.hd (read_arguments ("(" ^ text ^ ")"))
let read_fields text = match read ("{" ^ text ^ "}") with Record fields -> fields | _ -> []

(* What the text of a solution says of its questions: their statements, and the starter's code. *)

(* The solution cannot make a lab. `Refusal`, in `src/lab/review.rs`, lists the reasons. *)
exception Refusal of Stream.json

let refuse_for tag cause = raise (Refusal (Stream.tagged tag cause))
let refuse tag fields = refuse_for tag (Stream.record fields)
let at_line line = ("line", Stream.int line)

type comment = { words : string; first : int; last : int; is_docstring : bool }

type question = {
  definition : Program.definition;
  heading : string;
  statement : string;
  comparison : string;
  is_asked : bool;
}

let comparisons =
  [ "any order"; "any order at every level"; "result and changes" ]
  @ [ "only arguments"; "only prints"; "exact prints" ]

(* A docstring writes the name x as [x], which would be read as a list. *)
let without_markup text =
  let is_of_name sign = Prints.is_letter sign || sign = '_' in
  let is_name it = it <> "" && String.for_all is_of_name it in
  let reopened piece =
    match String.index_opt piece ']' with
    | Some stop when is_name (String.sub piece 0 stop) ->
        String.sub piece 0 stop ^ Text.from (stop + 1) piece
    | _ -> "[" ^ piece
  in
  let pieces = String.split_on_char '[' text in
  String.concat "" (List.hd pieces :: List.map reopened (List.tl pieces))

(* Those that begin a line. The window breaks lines by itself, so only an example or an item keeps
   a line of its own. *)
let comments_in source =
  let comment (text, ({ loc_start; loc_end; _ } : Location.t)) =
    let is_docstring = String.starts_with ~prefix:"*" text in
    let text = if is_docstring then without_markup (Text.from 1 text) else text in
    let lines = List.map String.trim (Text.lines (String.trim text)) in
    let join all line =
      let goes_on = line <> "" && Prints.is_letter line.[0] in
      if goes_on && not (String.ends_with ~suffix:"\n" all) then all ^ " " ^ line
      else all ^ "\n" ^ line
    in
    let words = List.fold_left join (List.hd lines) (List.tl lines) in
    if loc_start.pos_cnum > loc_start.pos_bol then None
    else Some { words; first = loc_start.pos_lnum; last = loc_end.pos_lnum; is_docstring }
  in
  ignore (Phrases.words_of source);
  List.filter_map comment (Lexer.comments ())

let rec above line comments =
  match List.find_opt (fun it -> it.last = line - 1 || it.last = line) comments with
  | Some comment -> above comment.first (List.filter (( != ) comment) comments) @ [ comment ]
  | None -> []

let directive_in { words; first; _ } =
  match String.split_on_char ':' (String.lowercase_ascii words) |> List.map String.trim with
  | [ "ariane"; said ] when List.mem said ("skip" :: comparisons) -> Some said
  | [ "ariane"; said ] -> refuse "unknown_directive" [ ("words", Stream.text said); at_line first ]
  | _ -> None

let text_of source ({ loc_start; loc_end; _ } : Location.t) =
  String.sub source loc_start.pos_cnum (loc_end.pos_cnum - loc_start.pos_cnum)

(* Up to its `=`. It ends in `function` if the last parameter has no name. *)
let heading_of source (definition : Program.definition) =
  let defines (node : Node.t) = List.memq definition.value node.children in
  let text = text_of source (List.find defines definition.phrase.nodes).location in
  let rec split depth : Phrases.word list -> _ = function
    | { token = EQUAL; start } :: next :: _ when depth = 0 -> (start.pos_cnum, next.token)
    | { token = LPAREN | LBRACE; _ } :: rest -> split (depth + 1) rest
    | { token = RPAREN | RBRACE; _ } :: rest -> split (depth - 1) rest
    | _ :: rest -> split depth rest
    | [] -> (String.length text, Parser.EOF)
  in
  let length, next = split 0 (Phrases.words_of text) in
  let words = List.tl (Text.words (Text.on_one_line (String.sub text 0 length))) in
  let named = List.filter (( <> ) "rec") words in
  let is_bare = match named with [ _ ] | _ :: ":" :: _ -> true | _ -> false in
  let start =
    match (definition.phrase.item.pstr_desc, Program.definitions_in definition.phrase) with
    | Pstr_value (Recursive, _), first :: _ ->
        if first.name = definition.name then "let rec" else "and"
    | _ -> "let"
  in
  let ending = if is_bare || next = FUNCTION then "= function" else "=" in
  String.concat " " ((start :: named) @ [ ending ])

let functions_of (program : Program.t) =
  let functions = List.filter Program.is_function program.definitions in
  let check (it : Program.definition) =
    if List.find (fun (first : Program.definition) -> first.name = it.name) functions != it then
      refuse "defined_twice" [ ("function", Stream.text it.name); at_line it.line ]
  in
  List.iter check functions;
  let is_judge (it : Program.definition) =
    List.exists (fun (other : Program.definition) -> it.name = Cases.judge_of other.name) functions
  in
  (* An operator has no name by which a student could be asked for it. *)
  let is_named (it : Program.definition) = Prints.is_letter it.name.[0] || it.name.[0] = '_' in
  match List.filter (fun it -> is_named it && not (is_judge it)) functions with
  | [] -> raise (Refusal (Stream.text "no_function"))
  | questions -> questions

let questions_of source (program : Program.t) =
  let first_lines = List.map (fun (it : Program.definition) -> it.line) program.definitions in
  let comments = comments_in source in
  let question (definition : Program.definition) =
    let follows it = it.is_docstring && it.first = Node.last_line definition.value + 1 in
    let leads it = List.mem (it.last + 1) first_lines in
    let below = List.filter (fun it -> follows it && not (leads it)) comments in
    let comments = above definition.line comments @ below in
    let said = List.filter_map directive_in comments in
    let prose = List.filter (fun it -> directive_in it = None) comments in
    let signature = definition.name ^ " : " ^ Program.written_type definition program in
    let comparison = List.find_opt (( <> ) "skip") (List.rev said) in
    {
      definition;
      heading = heading_of source definition;
      statement = String.concat "\n" (signature :: List.map (fun it -> it.words) prose);
      comparison = String.concat "_" (Text.words (Option.value comparison ~default:"usual"));
      is_asked = not (List.mem "skip" said);
    }
  in
  List.map question (functions_of program)

(* The name of a module that holds functions. These may be what the students are to write. *)
let withheld_module (phrase : Program.phrase) =
  let is_function (node : Node.t) = node.kind == Function in
  match phrase.item.pstr_desc with
  | Pstr_module { pmb_name; _ } when List.exists is_function (Program.all_nodes phrase) ->
      pmb_name.txt
  | _ -> None

(* The declarations, and the globals that the questions use and that no function makes. *)
let given_code source (program : Program.t) questions =
  let used = Program.needed_by (List.map (fun it -> it.definition.phrase) questions) program in
  let is_given (phrase : Program.phrase) =
    let needed = Program.defined_in (Program.needed_by [ phrase ] program) program in
    (Program.is_declaration phrase.item || List.memq phrase used)
    && withheld_module phrase = None
    && not (List.exists Program.is_function needed)
  in
  let text (it : Program.phrase) = text_of source it.item.pstr_loc in
  String.concat "\n\n" (List.map text (List.filter is_given program.phrases))

(* The file's first comment, unless it is a question's statement. *)
let title_and_introduction source (program : Program.t) =
  let comments = comments_in source and first = List.hd program.phrases in
  let first_line = first.item.pstr_loc.loc_start.pos_lnum in
  let is_function = List.exists Program.is_function (Program.definitions_in first) in
  let is_statement it = is_function && List.memq it (above first_line comments) in
  match comments with
  | comment :: _ when comment.last < first_line && not (is_statement comment) ->
      let lines = Text.lines comment.words in
      let title = List.hd lines and introduction = String.concat "\n" (List.tl lines) in
      let length = String.length title - Bool.to_int (String.ends_with ~suffix:"." title) in
      (String.sub title 0 length, String.trim introduction)
  | _ -> ("", "")

(* `Outline`, in `src/lab/review.rs`. *)
let to_json source (program : Program.t) questions =
  let question it =
    Stream.record
      [
        ("function", Stream.text it.definition.name);
        ("heading", Stream.text it.heading);
        ("statement", Stream.text it.statement);
        ("comparison", Stream.text it.comparison);
        ("is_asked", Stream.bool it.is_asked);
      ]
  in
  let title, introduction = title_and_introduction source program in
  Stream.record
    [
      ("title", Stream.text title);
      ("introduction", Stream.text introduction);
      ("given_code", Stream.text (given_code source program questions));
      ("questions", Stream.array (List.map question questions));
      ("withheld_modules", Stream.texts (List.filter_map withheld_module program.phrases));
    ]

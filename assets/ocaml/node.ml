(* The typed program, as a plain tree. The compiler's own changes from one version to the next, so
   it is only gone through by its iterator. *)

type pattern_kind = Variable | Tuple | Other_pattern

type kind =
  | Name of Path.t
  | Constant of string
  | Text of string
  (* Its children are patterns and then a body, or else cases. *)
  | Function
  (* The function comes first among its children. *)
  | Apply
  | Let
  | If
  | Match
  | Try
  | Sequence
  | For of Ident.t
  | While
  | Assert
  | Case
  | Binding
  | Pattern of pattern_kind * Ident.t list
  | Other

type t = {
  kind : kind;
  location : Location.t;
  environment : Env.t;
  node_type : Types.type_expr;
  children : t list;
}

let kind_of_expression : Typedtree.expression_desc -> kind = function
  | Texp_ident (path, _, _) -> Name path
  | Texp_constant (Const_string (text, _, _)) -> Text text
  | Texp_constant (Const_int number) -> Constant (string_of_int number)
  | Texp_constant (Const_char sign) -> Text (String.make 1 sign)
  | Texp_function _ -> Function
  | Texp_apply _ -> Apply
  | Texp_let _ -> Let
  | Texp_ifthenelse _ -> If
  | Texp_match _ -> Match
  | Texp_try _ -> Try
  | Texp_sequence _ -> Sequence
  | Texp_for (counter, _, _, _, _, _) -> For counter
  | Texp_while _ -> While
  | Texp_assert _ -> Assert
  | _ -> Other

let kind_of_pattern : type k. k Typedtree.general_pattern -> kind =
 fun pattern ->
  let kind =
    match pattern.pat_desc with
    | Tpat_var _ | Tpat_alias _ -> Variable
    | Tpat_tuple _ -> Tuple
    | _ -> Other_pattern
  in
  Pattern (kind, Typedtree.pat_bound_idents pattern)

let of_structure (structure : Typedtree.structure) : t list =
  let made = ref [] and default = Tast_iterator.default_iterator in
  let make kind location environment node_type visit_children =
    let siblings = !made in
    made := [];
    visit_children ();
    made := { kind; location; environment; node_type; children = List.rev !made } :: siblings
  in
  let like kind (it : Typedtree.expression) = make kind it.exp_loc it.exp_env it.exp_type in
  let iterator =
    {
      default with
      expr =
        (fun self it -> like (kind_of_expression it.exp_desc) it (fun () -> default.expr self it));
      case = (fun self it -> like Case it.c_rhs (fun () -> default.case self it));
      value_binding =
        (fun self it ->
          let { Typedtree.exp_env; exp_type; _ } = it.vb_expr in
          make Binding it.vb_loc exp_env exp_type (fun () -> default.value_binding self it));
      pat =
        (fun self it ->
          let visit_children () = default.pat self it in
          make (kind_of_pattern it) it.pat_loc it.pat_env it.pat_type visit_children);
    }
  in
  iterator.structure iterator structure;
  List.rev !made

let first_line node = node.location.loc_start.pos_lnum
let last_line node = node.location.loc_end.pos_lnum
let last_child node = Lists.last node.children
let is_pattern node = match node.kind with Pattern _ -> true | _ -> false
let is_case node = match node.kind with Case -> true | _ -> false
let shape node = Typing.shape node.environment node.node_type

(* The node, and all that is under it. *)
let rec all node = node :: List.concat_map all node.children
let ident_of node = match node.kind with Name (Pident ident) -> Some ident | _ -> None

(* The program's own variables and functions that are named there. *)
let idents_in node = List.filter_map ident_of (all node)

let bound_by node =
  match node.kind with Pattern (_, idents) -> idents | For counter -> [ counter ] | _ -> []

(* The name and the value, if the node binds one name. *)
let definition node =
  match (node.kind, node.children) with
  | Binding, [ { kind = Pattern (Variable, [ ident ]); _ }; value ] -> Some (ident, value)
  | _ -> None

let top_level_idents nodes =
  let of_binding node = if node.kind == Binding then node.children else [] in
  List.concat_map bound_by (List.concat_map of_binding nodes)

(* The name of one of the standard library's values, such as "List.iter". *)
let standard_name node =
  match node.kind with
  | Name path when Ident.persistent (Path.head path) -> (
      match String.split_on_char '.' (Path.name path) with
      | "Stdlib" :: names -> Some (String.concat "." names)
      | _ -> None)
  | _ -> None

(* The arguments, if the node applies one of these functions of the standard library. *)
let arguments_of names node =
  match (node.kind, node.children) with
  | Apply, callee :: arguments when List.exists (fun it -> standard_name callee = Some it) names ->
      Some arguments
  | _ -> None

let applies names node = Option.is_some (arguments_of names node)

(* A function's written parameters, and its bodies. The argument of `function` has no pattern. *)
type lambda = { patterns : t option list; bodies : t list }

let rec lambda node =
  let before patterns inner = { inner with patterns = patterns @ inner.patterns } in
  match node.kind with
  | Function -> (
      let patterns, rest = List.partition is_pattern node.children in
      let patterns = List.map Option.some patterns in
      match rest with
      | [ { kind = Case; children = [ pattern; body ]; _ } ] ->
          before (patterns @ [ Some pattern ]) (lambda body)
      | { kind = Case; _ } :: _ ->
          { patterns = patterns @ [ None ]; bodies = List.map last_child rest }
      | _ -> before patterns (lambda (last_child node)))
  | _ -> { patterns = []; bodies = [ node ] }

(* When a student's value agrees with the solution's, and where the two differ. *)

open Datum

let tolerance = 1e-9

(* Fields go by their names, and the items of the first [levels] collections in any order. *)
let rec sorted ~levels datum =
  let items all =
    let inner = Lists.map_long (sorted ~levels:(levels - 1)) all in
    if levels > 0 then List.sort compare inner else inner
  in
  match datum with
  | List all -> List (items all)
  | Array all -> Array (items all)
  | Tuple parts -> Tuple (List.map (sorted ~levels) parts)
  | Record fields ->
      Record (List.sort compare (List.map (fun (name, it) -> (name, sorted ~levels it)) fields))
  | Named (name, argument) -> Named (name, Option.map (sorted ~levels) argument)
  | Labelled (label, argument) -> Labelled (label, sorted ~levels argument)
  | Int _ | Float _ | Char _ | Text _ -> datum

let levels_of = function "any_order" -> 1 | "any_order_at_every_level" -> max_int | _ -> 0

let rec are_alike expected got =
  match (expected, got) with
  | Float one, Float other ->
      abs_float (one -. other) <= tolerance *. max 1. (max (abs_float one) (abs_float other))
  | List one, List other | Array one, Array other | Tuple one, Tuple other ->
      List.equal are_alike one other
  | Record one, Record other ->
      List.equal (fun (name, it) (its, other) -> name = its && are_alike it other) one other
  | Named (name, Some one), Named (its, Some other) | Labelled (name, one), Labelled (its, other) ->
      name = its && are_alike one other
  | _ -> expected = got

let agree ?(comparison = "usual") expected got =
  let levels = levels_of comparison in
  expected = got || are_alike (sorted ~levels expected) (sorted ~levels got)

type step = Index of int | Field of string

(* The steps to the first part that differs, from the last, with what each value has there. *)
let rec first_difference steps expected got =
  let rec among step rank one other =
    match (one, other) with
    | first :: rest, its :: others when agree first its -> among step (rank + 1) rest others
    | first :: _, its :: _ -> first_difference (step rank :: steps) first its
    | _ -> (step rank :: steps, List.nth_opt one 0, List.nth_opt other 0)
  in
  match (expected, got) with
  | List one, List other | Array one, Array other -> among (fun rank -> Index rank) 0 one other
  | Record one, Record other ->
      let step rank = Field (fst (List.nth one rank)) in
      among step 0 (List.map snd one) (List.map (fun (name, _) -> List.assoc name other) one)
  | Named (("Some" | "ref"), Some ((List _ | Array _ | Record _) as one)), Named (_, Some other) ->
      first_difference steps one other
  | _ -> (steps, Some expected, Some got)

(* Such as `g.cells.(0).(2)`, or `(0, 2)` in a value that has no name. *)
let written_path name steps =
  let indices = List.filter_map (function Index it -> Some (Int it) | Field _ -> None) steps in
  let access = function Index it -> Printf.sprintf ".(%d)" it | Field it -> "." ^ it in
  if name <> "" || List.compare_lengths indices steps <> 0 then
    String.concat "" (name :: List.map access steps)
  else written (match indices with [ only ] -> only | _ -> Tuple indices)

let lacking_or_extra ~levels expected got =
  let in_order items =
    List.sort compare (Lists.map_long (fun it -> (sorted ~levels:(levels - 1) it, it)) items)
  in
  let told tag item = Stream.tagged tag (Stream.text (written item)) in
  let rec walk expected got =
    match (expected, got) with
    | (one, _) :: rest, (other, _) :: others when are_alike one other -> walk rest others
    | (one, _) :: _, (other, item) :: _ when other < one -> told "has_extra" item
    | (_, item) :: _, _ -> told "lacks" item
    | [], (_, item) :: _ -> told "has_extra" item
    | [], [] -> Stream.null
  in
  walk (in_order expected) (in_order got)

(* `Difference`, in `src/lab/finding.rs`. It is null if they differ as a whole. *)
let difference ?(name = "") ?(comparison = "usual") expected got =
  let text = Stream.option (fun it -> Stream.text (written it)) in
  match (levels_of comparison, expected, got) with
  | 0, _, _ -> (
      match first_difference [] expected got with
      | [], _, _ -> Stream.null
      | steps, one, other ->
          let path = written_path name (List.rev steps) in
          let place = [ ("path", Stream.text path); ("expected", text one); ("got", text other) ] in
          Stream.tagged "at" (Stream.record place))
  | levels, (List one | Array one), (List other | Array other) -> lacking_or_extra ~levels one other
  | _ -> Stream.null

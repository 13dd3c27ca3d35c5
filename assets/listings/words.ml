(* Of the word list, only what this search can meet. *)
let words = $words$
§ tree

type branch = Branch of string * branch array
let root = $tree$

let branches node =
  List.map (fun (Branch (l, child)) -> (l, child)) (Array.to_list node)
§ letters

(* A node is the sorted list of the letters that are left. *)
let root = Array.to_list $letters$

let rec branches = function
  | [] -> []
  | l :: rest ->
    let others = List.filter (fun (m, _) -> m <> l) (branches rest) in
    (l, rest) :: List.map (fun (m, left) -> (m, l :: left)) others
§ prefix

let starts_a_word prefix =
  let n = String.length prefix in
  words |> Array.exists (fun word ->
    String.length word >= n && String.sub word 0 n = prefix)
§

let rec explore prefix node =  §>call
  incr calls;
  if branches node = [] && Array.mem prefix words then  §>dead_end
    report Fun.id [prefix];  §>solution
  branches node |> List.iter (fun (letter, child) ->
    explore (prefix ^ letter) child)  §filter >return
    if starts_a_word (prefix ^ letter) then  §prefix >refuse
      explore (prefix ^ letter) child)  §prefix >return

let () = explore "" root; finish ()

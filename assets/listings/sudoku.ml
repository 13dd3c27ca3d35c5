let height, width = $height$, $width$ (* of a box *)  §en
let hauteur, largeur = $height$, $width$ (* d'un bloc *)  §fr
let n = height * width
let grid = $grid$
let cells = List.init (n * n) (fun p -> (p / n, p mod n))  §rows fewest propagate
let cells = List.init (n * n) (fun p -> (p mod n, p / n))  §columns
let is_empty (i, j) = grid.(i).(j) = 0
let box_of i j = i / height * height + j / width

let show grid =
  grid |> Array.iter (fun values ->
    Array.iter (Printf.printf "%d ") values;
    print_newline ());
  print_newline ()
§ rows fewest propagate

let row i = List.init n (fun j -> (i, j))
let column j = List.init n (fun i -> (i, j))
let block b = List.init n (fun k ->
  (b / height * height + k / width, b mod height * width + k mod width))

let possible i j k =
  List.for_all (fun (x, y) -> grid.(x).(y) <> k)
    (row i @ column j @ block (box_of i j))
§ columns

(* row.(i).(k) is true if k is present in row i, and so on. *)  §en
(* ligne.(i).(k) vaut true si k est présent dans la ligne i, etc. *)  §fr
let table () = Array.make_matrix n (n + 1) false
let row, col, box = table (), table (), table ()

let mark i j k value =
  row.(i).(k) <- value;
  col.(j).(k) <- value;
  box.(box_of i j).(k) <- value

let possible i j k =
  not (row.(i).(k) || col.(j).(k) || box.(box_of i j).(k))

let () = List.iter (fun (i, j) -> mark i j grid.(i).(j) true) cells
§ rows columns

let empty = Array.of_list (List.filter is_empty cells)

let rec solve p =  §>enter
  if p = Array.length empty then  §>base
    show grid  §all >solution >leave
    (show grid; true)  §first >solution
  else
    let i, j = empty.(p) in  §>choose
    let found = ref false in  §first >choose
    for k = 1 to n do  §>loop
      if possible i j k then begin  §all >test
      if not !found && possible i j k  §first >test
      then begin  §first
        grid.(i).(j) <- k;  §>call
        mark i j k true;  §columns >call
        solve (p + 1);  §all >call >resume
        found := solve (p + 1);  §first >call >resume
        mark i j k false;  §all+columns >resume
        grid.(i).(j) <- 0  §all >resume
        if not !found then  §first+rows
        if not !found then begin  §first+columns
          mark i j k false;  §first+columns >resume
          grid.(i).(j) <- 0  §first >resume
        end  §first+columns
      end
    done  §all
    done;  §first
    !found  §first >exhausted
§ fewest propagate

let values = List.init n succ
let candidates (i, j) = List.filter (possible i j) values

(* The empty cells and their candidates, the fewest first. *)  §en
(* Les cases vides et leurs candidats, la plus contrainte d'abord. *)  §fr
let by_fewest () =
  List.filter is_empty cells
  |> List.map (fun cell -> (cell, candidates cell))
  |> List.stable_sort (fun (_, a) (_, b) -> List.compare_lengths a b)
§ propagate

let units = List.concat_map (List.init n) [row; column; block]

let hidden unit = values |> List.find_map (fun k ->
  match List.filter (fun (i, j) -> is_empty (i, j) && possible i j k) unit with
  | [cell] -> Some (cell, k)
  | _ -> None)

let forced () = match by_fewest () with
  | [] | (_, []) :: _ -> None
  | (cell, [k]) :: _ -> Some (cell, k)
  | _ -> List.find_map hidden units

let rec deduce () = match forced () with
  | None -> []
  | Some ((i, j), k) ->
    grid.(i).(j) <- k;
    (i, j) :: deduce ()

let erase = List.iter (fun (i, j) -> grid.(i).(j) <- 0)
§ fewest propagate

let rec solve p =  §>enter
  let deduced = deduce () in  §propagate >base >deduce
  match by_fewest () with  §>base
  | [] -> show grid  §all+fewest >solution >leave
  | [] -> show grid; erase deduced  §all+propagate >solution >leave
  | [] -> show grid; true  §first >solution
  | ((i, j), values) :: _ ->  §>choose
    values |> List.iter (fun k ->  §all >loop
    values |> List.exists (fun k ->  §first >loop
      grid.(i).(j) <- k;  §>call
      solve (p + 1);  §all >call >resume
      grid.(i).(j) <- 0)  §all+fewest >resume
      grid.(i).(j) <- 0);  §all+propagate >resume
    erase deduced  §all+propagate >exhausted
      solve (p + 1)  §first >call >resume
      || (grid.(i).(j) <- 0; false))  §first >resume
    || (erase deduced; false)  §first+propagate >exhausted
§

let _ = solve 0

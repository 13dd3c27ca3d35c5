let rows, columns = $rows$, $columns$
let start = $start$
let blocked = $blocked$  §edited
let n = rows * columns  §bare
let n = rows * columns - Array.length blocked  §edited
let dir = [(-1, -2); (-2, -1); (-2, 1); (-1, 2);
           (1, 2); (2, 1); (2, -1); (1, -2)]

(* 0 on a free square, -1 on a border two squares wide. *)  §en
(* 0 sur une case libre, -1 sur une bordure de deux cases. *)  §fr
let grid = Array.make_matrix (rows + 4) (columns + 4) (-1)
let free (i, j) = grid.(i + 2).(j + 2) = 0
let set (i, j) k = grid.(i + 2).(j + 2) <- k
let path = Array.make n start

let () =
  for i = 2 to rows + 1 do Array.fill grid.(i) 2 columns 0 done;
  Array.iter (fun cell -> set cell (-1)) blocked;  §edited
  set start 1

let show path =
  Array.iter (fun (i, j) -> Printf.printf "(%d, %d) " i j) path;
  print_newline ()
§ closed

let is_closed path =
  let x, y = path.(n - 1) in
  List.mem (x - fst start, y - snd start) dir
§ greedy warnsdorff

let exits (i, j) =
  List.filter free (List.map (fun (di, dj) -> (i + di, j + dj)) dir)

let best_first cell =
  List.stable_sort
    (fun a b -> List.compare_lengths (exits a) (exits b))
    (List.rev (exits cell))
§

let rec explore k =  §>enter
§ first greedy
  if k = n then (show path; true)  §open >base >solution
  if k = n then begin  §closed >base
    is_closed path  §closed >leaf >leave
    && (show path; true)  §closed >solution
§ all+plain all+warnsdorff
  if k = n then show path  §open >base >solution >leave
  if k = n then begin  §closed >base
    if is_closed path then show path  §closed >leaf >solution >leave
§
  else  §open
  end else  §closed
§ plain
    let i, j = path.(k - 1) in  §>choose
    dir |> List.iter (fun (di, dj) ->  §all >loop
    dir |> List.exists (fun (di, dj) ->  §first >loop
      let c = (i + di, j + dj) in  §>test
      if free c then begin  §all >test
      free c && begin  §first >test
        set c (k + 1);  §>call
        path.(k) <- c;  §>call
        explore (k + 1);  §all >call >resume
        set c 0  §all >resume
        explore (k + 1)  §first >call >resume
        || (set c 0; false)  §first >resume
      end)
§ greedy warnsdorff
    (* Fewest exits first. *)  §en
    (* On a tie, the last jump of dir. *)  §en
    (* Le moins de sorties d'abord. *)  §fr
    (* À égalité, le dernier de dir. *)  §fr
§ warnsdorff
    best_first path.(k - 1)  §>choose
    |> List.iter (fun c ->  §all >loop
    |> List.exists (fun c ->  §first >loop
      set c (k + 1);  §>call
      path.(k) <- c;  §>call
      explore (k + 1);  §all >call >resume
      set c 0)  §all >resume
      explore (k + 1)  §first >call >resume
      || (set c 0; false))  §first >resume
§ greedy
    match best_first path.(k - 1) with  §>choose
    | [] -> false  §>no_candidate
    | c :: _ ->  §>call
      set c (k + 1);  §>call
      path.(k) <- c;  §>call
      explore (k + 1)  §>call
§

let _ = explore 1

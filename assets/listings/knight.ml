let rows, columns = $rows$, $columns$
let start = $start$
let blocked = $blocked$
let jumps = [(-1, -2); (-2, -1); (-2, 1); (-1, 2);
             (1, 2); (2, 1); (2, -1); (1, -2)]

(* 0 on a free square, -1 on a border two squares wide. *)
let board = Array.make_matrix (rows + 4) (columns + 4) (-1)
let get (r, c) = board.(r + 2).(c + 2)
let set (r, c) number = board.(r + 2).(c + 2) <- number
let squares =
  List.init (rows * columns) (fun i -> (i / columns, i mod columns))
  |> List.filter (fun s -> not (Array.mem s blocked))
let total = List.length squares
let () = List.iter (fun s -> set s 0) squares

let around (r, c) = List.map (fun (dr, dc) -> (r + dr, c + dc)) jumps
let show () =
  List.sort (fun a b -> compare (get a) (get b)) squares
  |> report (fun (r, c) -> Printf.sprintf "(%d, %d)" r c)
§ greedy warnsdorff

let exits square = List.filter (fun s -> get s = 0) (around square)

(* Fewest exits first; the last jump wins a tie. *)
let by_preference square =
  let fewer a b = List.compare_lengths (exits a) (exits b) in
  List.stable_sort fewer (List.rev (exits square))
§

let rec visit square number =  §>call
  incr calls;
  set square number;
  if number = total then begin
    if List.mem start (around square) then  §closed >dead_end
    show ()  §>solution
  end else
§ plain
    around square |> List.iter (fun next ->
      if get next = 0 then begin  §>refuse
        visit next (number + 1);
        set next 0  §>return
      end)
§ warnsdorff
    by_preference square |> List.iter (fun next ->  §>dead_end
      visit next (number + 1);
      set next 0)  §>return
§ greedy
    match by_preference square with
    | [] -> ()  §>dead_end
    | next :: _ -> visit next (number + 1)
§

let () = visit start 1; finish ()

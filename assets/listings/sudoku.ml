let height, width = $height$, $width$ (* of a box *)
let n = height * width
let grid = $grid$
let cells = List.init (n * n) (fun i -> (i / n, i mod n))  §rows fewest propagate
let cells = List.init (n * n) (fun i -> (i mod n, i / n))  §columns
let is_empty (r, c) = grid.(r).(c) = 0
let box r c = r / height * height + c / width

let show () =
  let symbol v = String.sub ".123456789ABCDEFGHIJKLMNOP" v 1 in
  let line row = String.concat "" (List.map symbol (Array.to_list row)) in
  report line [Array.concat (Array.to_list grid)]
§ rows fewest propagate

let row r = List.init n (fun c -> (r, c))
let column c = List.init n (fun r -> (r, c))
let block b = List.init n (fun i ->
  (b / height * height + i / width, b mod height * width + i mod width))

let fits (r, c) v =
  List.for_all (fun (i, j) -> grid.(i).(j) <> v)
    (row r @ column c @ block (box r c))
§ columns

let table () = Array.make_matrix n (n + 1) false
let in_row, in_col, in_box = table (), table (), table ()

let mark r c v taken =
  in_row.(r).(v) <- taken;
  in_col.(c).(v) <- taken;
  in_box.(box r c).(v) <- taken

let fits (r, c) v =
  not (in_row.(r).(v) || in_col.(c).(v) || in_box.(box r c).(v))

let () = List.iter (fun (r, c) -> mark r c grid.(r).(c) true) cells
§ rows columns

let empty = Array.of_list (List.filter is_empty cells)

let rec solve k =  §>call
  incr calls;
  if k = Array.length empty then show ()  §>solution
  else
    let r, c = empty.(k) in
    for v = 1 to n do
      if fits (r, c) v then begin  §>refuse
        grid.(r).(c) <- v;
        mark r c v true;  §columns
        solve (k + 1);
        mark r c v false;  §columns
        grid.(r).(c) <- 0  §>return
      end
    done

let () = solve 0; finish ()
§ fewest propagate

let values = List.init n succ
let candidates cell = List.filter (fits cell) values

(* The empty cells and their candidates, the fewest first. *)
let ranked () =
  List.filter is_empty cells
  |> List.map (fun cell -> (cell, candidates cell))
  |> List.stable_sort (fun (_, a) (_, b) -> List.compare_lengths a b)
§ propagate

let units = List.concat_map (List.init n) [row; column; block]

let hidden unit = values |> List.find_map (fun v ->
  match List.filter (fun s -> is_empty s && fits s v) unit with
  | [cell] -> Some (cell, v)
  | _ -> None)

let single () = match ranked () with
  | [] | (_, []) :: _ -> None
  | (cell, [v]) :: _ -> Some (cell, v)
  | _ -> List.find_map hidden units

let rec deduce () = match single () with
  | None -> []
  | Some ((r, c), v) ->
    grid.(r).(c) <- v;
    (r, c) :: deduce ()
§ fewest propagate

let rec solve () =  §>call
  incr calls;
  let deduced = deduce () in  §propagate >deduce
  (match ranked () with
   | [] -> show ()  §>solution
   | ((r, c), left) :: _ ->
     left |> List.iter (fun v ->  §>dead_end
       grid.(r).(c) <- v;
       solve ();
       grid.(r).(c) <- 0))  §fewest >return
       grid.(r).(c) <- 0));  §propagate >return
  List.iter (fun (r, c) -> grid.(r).(c) <- 0) deduced  §propagate

let () = solve (); finish ()

§ grid
(* 1 for MAX, -1 for MIN, 0 for an empty cell. *)  §en
(* 1 pour MAX, -1 pour MIN, 0 pour une case vide. *)  §fr
let board = $board$
let rows, columns, size, divisor = 3, 3, 3, 10.  §tictactoe
let rows, columns, size, divisor = 6, 7, 4, 1000.  §connect4
let get (r, c) = board.(r).(c)
let count test items = List.length (List.filter test items)
let cells = List.init (rows * columns) (fun i -> (i / columns, i mod columns))
let lines =
  cells |> List.concat_map (fun (r, c) ->
    [(0, 1); (1, 0); (1, 1); (1, -1)] |> List.map (fun (dr, dc) ->
      List.init size (fun i -> (r + i * dr, c + i * dc))))
  |> List.filter (List.for_all (fun cell -> List.mem cell cells))

let has_won side = List.exists (List.for_all (fun s -> get s = side)) lines
let winner () = if has_won 1 then 1 else if has_won (-1) then -1 else 0
let as_text = string_of_int
§ tictactoe

let moves () =
  List.init 9 succ |> List.filter (fun m ->
    get ((m - 1) / 3, (m - 1) mod 3) = 0 && winner () = 0)
let set move mark = board.((move - 1) / 3).((move - 1) mod 3) <- mark
let play move is_max = set move (if is_max then 1 else -1)
let take_back move = set move 0
let points side = count (List.for_all (fun s -> get s <> -side)) lines
§ connect4

let room move = count (fun row -> row.(move - 1) = 0) (Array.to_list board)
let moves () =
  if winner () <> 0 then []
  else List.filter (fun m -> room m > 0) (List.init 7 succ)
let play move is_max =
  board.(room move - 1).(move - 1) <- (if is_max then 1 else -1)
let take_back move = board.(room move).(move - 1) <- 0
let points side = count (fun s -> get s = side) (List.concat lines)
§ grid

let evaluate _ =
  if moves () = [] then float (winner ())
  else float (points 1 - points (-1)) /. divisor
§ nim
let heaps = $heaps$

let moves () =
  Array.to_list heaps
  |> List.mapi (fun heap size -> List.init size (fun i -> (heap, i + 1)))
  |> List.concat
let play (heap, taken) _ = heaps.(heap) <- heaps.(heap) - taken
let take_back (heap, taken) = heaps.(heap) <- heaps.(heap) + taken
let evaluate is_max = if moves () <> [] then 0. else if is_max then -1. else 1.
let as_text (heap, taken) = Printf.sprintf "(%d, %d)" heap taken
§ tree
type tree = Leaf of float | Node of tree array
let path = ref [$tree$]

let children () = match List.hd !path with Node all -> all | Leaf _ -> [||]
let moves () = List.init (Array.length (children ())) Fun.id
let play move _ = path := (children ()).(move) :: !path
let take_back _ = path := List.tl !path
let evaluate _ = match List.hd !path with Leaf value -> value | Node _ -> 0.
let as_text = string_of_int
§

let better v m is_max = if is_max then v > m else v < m
let inf = infinity
let limit = $depth$  §limited
let choice = ref None

let rec minimax p is_max =  §minimax >enter
let rec minimax p is_max alpha beta =  §alphabeta >enter
  if p = limit || moves () = [] then  §limited >base
  if moves () = [] then  §unlimited >base
    evaluate is_max  §>leaf
  else
    let m = ref (if is_max then -.inf else inf) in  §>choose
    moves () |> List.iter (fun move ->  §>loop
§ minimax
      play move is_max;  §>call
      let v = minimax (p + 1) (not is_max) in  §>call >resume
      take_back move;  §>resume
      if better v !m is_max then begin  §>resume
        m := v;  §>better
        if p = 0 then choice := Some move  §>better
      end);
§ alphabeta
      let a, b =  §>check
        if is_max then (max alpha !m, beta)  §>raise_alpha
        else (alpha, min beta !m) in  §>lower_beta
      if a >= b then () (* a cut *)  §en >check >cut
      if a >= b then () (* coupure *)  §fr >check >cut
      else begin
        play move is_max;  §>call
        let v = minimax (p + 1) (not is_max) a b in  §>call >resume
        take_back move;  §>resume
        if better v !m is_max then  §>resume
          (m := v; if p = 0 then choice := Some move)  §>better
      end);
§
    !m  §>value

let v = minimax 0 true  §minimax+max-first
let v = minimax 0 false  §minimax+min-first
let v = minimax 0 true (-.inf) inf  §alphabeta+max-first
let v = minimax 0 false (-.inf) inf  §alphabeta+min-first
let () = Printf.printf "%.9g %s\n" v (Option.fold ~none:"None" ~some:as_text !choice)

§ grid
(* 1 for MAX, -1 for MIN, 0 for an empty cell. *)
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
let show_move = string_of_int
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

let worth _ =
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
let worth is_max = if moves () <> [] then 0. else if is_max then -1. else 1.
let show_move (heap, taken) = Printf.sprintf "(%d, %d)" heap taken
§ tree
type tree = Leaf of float | Node of tree array
let path = ref [$tree$]

let children () = match List.hd !path with Node all -> all | Leaf _ -> [||]
let moves () = List.init (Array.length (children ())) Fun.id
let play move _ = path := (children ()).(move) :: !path
let take_back _ = path := List.tl !path
let worth _ = match List.hd !path with Leaf value -> value | Node _ -> 0.
let show_move = string_of_int
§

let rec minimax depth is_max =  §minimax >call
let rec minimax depth is_max alpha beta =  §alphabeta >call
  incr calls;
  if depth = 0 || moves () = [] then (worth is_max, None)  §>leaf
  else begin
    let best = ref (if is_max then neg_infinity else infinity) in
    let best_move = ref None in
    moves () |> List.iter (fun move ->
      let a = if is_max then max alpha !best else alpha in  §alphabeta
      let b = if is_max then beta else min beta !best in  §alphabeta
      if a < b then  §alphabeta >cut
      begin
        play move is_max;
        let value, _ = minimax (depth - 1) (not is_max) in  §minimax
        let value, _ = minimax (depth - 1) (not is_max) a b in  §alphabeta
        take_back move;
        if (if is_max then value > !best else value < !best)  §>return
        then (best := value; best_move := Some move)
      end);
    (!best, !best_move)  §>value
  end

(* A depth of -1 never reaches 0: there is no limit. *)
let depth, is_max = $depth$, true  §max-first
let depth, is_max = $depth$, false  §min-first
let value, move = minimax depth is_max  §minimax
let value, move = minimax depth is_max neg_infinity infinity  §alphabeta
let choice = Option.fold ~none:"None" ~some:show_move move
let () = report Fun.id [Printf.sprintf "%.9g" value; choice]  §>solution
let () = finish ()

let towers = [|[]; []; []|]
let () = towers.($from$) <- List.init $n$ succ

let move_disc src dest =
  towers.(dest) <- List.hd towers.(src) :: towers.(dest);
  towers.(src) <- List.tl towers.(src);
  Printf.printf "%d -> %d\n" src dest

let rec hanoi n src via dest =  §>enter
  if n = 1 then  §>base
    move_disc src dest  §>only_move
  else begin
    hanoi (n - 1) src dest via;  §>first_call
    move_disc src dest;  §>move
    hanoi (n - 1) via src dest  §>second_call
  end

let () = hanoi $n$ $from$ $via$ $to$

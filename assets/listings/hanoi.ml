let moves = ref []
let move a b = moves := Printf.sprintf "%d->%d" a b :: !moves

let rec hanoi n start via goal =  §>call
  incr calls;
  if n = 1 then move start goal  §>base
  else begin
    hanoi (n - 1) start goal via;  §>first-return
    move start goal;  §>move
    hanoi (n - 1) via start goal  §>return
  end

let () = hanoi $n$ $from$ $via$ $to$
let () = report Fun.id (List.rev !moves)  §>solution
let () = finish ()

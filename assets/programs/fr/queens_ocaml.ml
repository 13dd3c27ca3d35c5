let rec est_libre j distance = function
  | [] -> true
  | q :: dessus ->
      q <> j && abs (q - j) <> distance
      && est_libre j (distance + 1) dessus

let rec placer reines n =
  if List.length reines = n then begin
    List.iter (Printf.printf "%d ") (List.rev reines);
    print_newline ()
  end else
    for j = 0 to n - 1 do
      if est_libre j 1 reines then placer (j :: reines) n
    done

let () = placer [] 4

let rec is_free j distance = function
  | [] -> true
  | q :: above ->
      q <> j && abs (q - j) <> distance
      && is_free j (distance + 1) above

let rec place queens n =
  if List.length queens = n then begin
    List.iter (Printf.printf "%d ") (List.rev queens);
    print_newline ()
  end else
    for j = 0 to n - 1 do
      if is_free j 1 queens then place (j :: queens) n
    done

let () = place [] 4

let n = $n$
let queens = Array.make n 0
let show () = report string_of_int (Array.to_list queens)
§ edited
let fixed = $fixed$
let blocked = $blocked$
let first line = max fixed.(line) 0
let last line = if fixed.(line) < 0 then n - 1 else fixed.(line)
§ rows filter

let is_safe row column =
  let apart r =
    let c = queens.(r) in
    c <> column && abs (c - column) <> row - r in
  List.for_all apart (List.init row Fun.id)
  && not (Array.mem (row, column) blocked)  §edited

let rec place row =  §>call
  incr calls;
§ rows
  if row = n then show ()  §>solution
  else
    for column = 0 to n - 1 do  §bare
    for column = first row to last row do  §edited
      if is_safe row column then begin  §>refuse
        queens.(row) <- column;
        place (row + 1)  §>return
      end
    done
§ filter
  if row = n then begin
    let safe = Array.mapi is_safe queens in
    if Array.for_all Fun.id safe then  §>dead_end
      show ()  §>solution
  end else
    for column = 0 to n - 1 do  §bare
    for column = first row to last row do  §edited
      queens.(row) <- column;
      if not (Array.mem (row, column) blocked) then  §edited >refuse
      place (row + 1)  §>return
    done
§ columns
let in_row = Array.make n false
let in_sum = Array.make (2 * n - 1) false
let in_diff = Array.make (2 * n - 1) false

let is_safe i j =
  not (in_row.(i) || in_sum.(i + j) || in_diff.(i - j + n - 1))
  && not (Array.mem (i, j) blocked)  §edited

let mark i j taken =
  in_row.(i) <- taken;
  in_sum.(i + j) <- taken;
  in_diff.(i - j + n - 1) <- taken

let rec place column =  §>call
  incr calls;
  if column = n then show ()  §>solution
  else
    for row = 0 to n - 1 do  §bare
    for row = first column to last column do  §edited
      if is_safe row column then begin  §>refuse
        queens.(column) <- row;
        mark row column true;
        place (column + 1);
        mark row column false  §>return
      end
    done
§

let () = place 0; finish ()

let calls = ref 0

let finish () =
  Printf.printf "%d calls\n" !calls;
  exit 0

let report show items =
  let texts = List.map show items in
  print_endline (String.concat " " texts)  §all
  print_endline (String.concat " " texts);  §first
  finish ()  §first


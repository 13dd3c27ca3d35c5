let n = $n$
let t = Array.make n 0
let free = Array.make (n + 1) true  §free

let show t =
  Array.iter (Printf.printf "%d ") t;
  print_newline ()
§ filter

let absent i j = not (Array.mem i (Array.sub t 0 j))

let all_different t =
  List.for_all (fun j -> absent t.(j) j) (List.init n Fun.id)
§

let rec explore j =  §>enter
§ all
  if j = n then show t  §plain scan free >base >solution >leave
  if j = n then begin  §filter >base
    if all_different t then show t  §filter >leaf >solution >leave
  end else  §filter
  else  §plain scan free
§ first
  if j = n then (show t; true)  §plain scan free >base >solution
  if j = n then  §filter >base
    all_different t && (show t; true)  §filter >leaf >solution >leave
  else
    let found = ref false in  §>choose
§
    for i = 1 to n do  §>loop
§ all+plain all+filter
      t.(j) <- i;  §>call
      explore (j + 1);  §>call >resume
      t.(j) <- 0  §>resume
§ all+scan all+free
      if not (Array.mem i (Array.sub t 0 j))  §scan >test
      then begin  §scan
      if free.(i) then begin  §free >test
        t.(j) <- i;  §>call
        free.(i) <- false;  §free >call
        explore (j + 1);  §>call >resume
        free.(i) <- true;  §free >resume
        t.(j) <- 0  §>resume
      end
§ first
      if not !found then begin  §plain filter >test
      if not !found &&  §scan >test
        not (Array.mem i (Array.sub t 0 j))  §scan >test
      if not !found && free.(i)  §free >test
      then begin  §scan free
        t.(j) <- i;  §>call
        free.(i) <- false;  §free >call
        found := explore (j + 1);  §>call >resume
        if not !found then  §plain filter scan
        if not !found then begin  §free
          free.(i) <- true;  §free >resume
          t.(j) <- 0  §>resume
        end  §free
      end
§
    done  §all
    done;  §first
    !found  §first >exhausted

let _ = explore 0

let n = $n$
let t = Array.make n (-1)  §rows filter
§ columns
let sol = Array.make n (-1)
(* Rows, and the two kinds of diagonal. true means free. *)  §en
(* Les lignes et les deux sortes de diagonales. true : libre. *)  §fr
let l = Array.make n true
let d1 = Array.make (2 * n - 1) true
let d2 = Array.make (2 * n - 1) true
§ edited
let fixed = $fixed$  §fixed
let blocked = $blocked$  §blocked

let possible i j =
  not (Array.mem (i, j) blocked)  §blocked
  && (fixed.(i) < 0 || fixed.(i) = j)  §blocked+fixed+rows blocked+fixed+filter
  && (fixed.(j) < 0 || fixed.(j) = i)  §blocked+fixed+columns
  fixed.(i) < 0 || fixed.(i) = j  §unblocked+rows unblocked+filter
  fixed.(j) < 0 || fixed.(j) = i  §unblocked+columns
§

let show t =
  Array.iter (Printf.printf "%d ") t;
  print_newline ()

let free i j =
  possible i j &&  §edited
§ rows filter
  List.for_all
    (fun k -> t.(k) <> j && abs (t.(k) - j) <> i - k)
    (List.init i Fun.id)
§ filter

let no_clash t =
  List.for_all (fun i -> free i t.(i)) (List.init n Fun.id)
§ rows filter

let rec place i =  §>enter
  if i = n then show t  §rows+all >base >solution >leave
  if i = n then (show t; true)  §rows+first >base >solution
  if i = n then begin  §filter >base
    if no_clash t then show t  §filter+all >leaf >solution >leave
    no_clash t && (show t; true)  §filter+first >leaf >solution >leave
  end else  §filter
  else  §rows
    let found = ref false in  §first >choose
    for j = 0 to n - 1 do  §>loop
§ filter+all+bare
      t.(i) <- j;  §>call
      place (i + 1);  §>call >resume
      t.(i) <- -1  §>resume
§ rows filter+first filter+edited
      if free i j then begin  §rows+all >test
      if not !found && free i j  §rows+first >test
      if possible i j then begin  §filter+all >test
      if not !found  §filter+first+bare >test
      if not !found && possible i j  §filter+first+edited >test
      then begin  §first
        t.(i) <- j;  §>call
        place (i + 1);  §all >call >resume
        found := place (i + 1);  §first >call >resume
        t.(i) <- -1  §all >resume
        if not !found then  §first
          t.(i) <- -1  §first >resume
      end
§ columns
  l.(i) && d1.(i + j) && d2.(i - j + n - 1)

let mark i j value =
  l.(i) <- value;
  d1.(i + j) <- value;
  d2.(i - j + n - 1) <- value

let rec explore j =  §>enter
  if j = n then show sol  §all >base >solution >leave
  if j = n then (show sol; true)  §first >base >solution
  else
    let found = ref false in  §first >choose
    for i = 0 to n - 1 do  §>loop
      if free i j then begin  §all >test
      if not !found && free i j  §first >test
      then begin  §first
        sol.(j) <- i;  §>call
        mark i j false;  §>call
        explore (j + 1);  §all >call >resume
        found := explore (j + 1);  §first >call >resume
        mark i j true;  §all >resume
        sol.(j) <- -1  §all >resume
        if not !found then begin  §first
          mark i j true;  §first >resume
          sol.(j) <- -1  §first >resume
        end  §first
      end
§
    done  §all
    done;  §first
    !found  §first >exhausted

let _ = place 0  §rows filter
let _ = explore 0  §columns

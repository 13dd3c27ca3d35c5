let n = $n$
let values = Array.make n 0
let free = Array.make (n + 1) true  §free
let show () = report string_of_int (Array.to_list values)
let is_new v k = not (Array.mem v (Array.sub values 0 k))  §scan filter

let rec fill k =  §>call
  incr calls;
  if k = n then show ()  §plain scan free >solution
§ filter
  if k = n then begin
    let firsts = Array.mapi (fun i v -> is_new v i) values in
    if Array.for_all Fun.id firsts then  §>dead_end
      show ()  §>solution
  end
§
  else
    for v = 1 to n do
§ plain filter
      values.(k) <- v;
      fill (k + 1)  §>return
§ scan
      if is_new v k then begin  §>refuse
        values.(k) <- v;
        fill (k + 1)  §>return
      end
§ free
      if free.(v) then begin  §>refuse
        free.(v) <- false;
        values.(k) <- v;
        fill (k + 1);
        free.(v) <- true  §>return
      end
§
    done

let () = fill 0; finish ()

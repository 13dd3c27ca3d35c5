let queens = Array.make 4 (-1)
let found = ref []

let rec is_free i j k =
  k = i || (queens.(k) <> j
    && abs (queens.(k) - j) <> i - k && is_free i j (k + 1))

let rec place i =
  if i = 4 then found := queens :: !found
  else
    for j = 0 to 3 do
      if is_free i j 0 then begin
        queens.(i) <- j;
        place (i + 1)
      end
    done

let solutions = place 0; !found

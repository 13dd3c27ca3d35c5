let reines = Array.make 4 (-1)
let trouvees = ref []

let rec est_libre i j k =
  k = i || (reines.(k) <> j
    && abs (reines.(k) - j) <> i - k && est_libre i j (k + 1))

let rec placer i =
  if i = 4 then trouvees := reines :: !trouvees
  else
    for j = 0 to 3 do
      if est_libre i j 0 then begin
        reines.(i) <- j;
        placer (i + 1)
      end
    done

let solutions = placer 0; !trouvees

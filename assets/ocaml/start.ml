(* Compiles Ariane's other files, or loads what an earlier toplevel has compiled of them.

   They come and go as lines of text on the standard streams, since Ariane may not see the same
   folders as this toplevel, as when that is in WSL. *)

(* The compiler makes many values that soon die, and is quicker with room for them. *)
let () = Gc.set { (Gc.get ()) with minor_heap_size = 1_048_576 }

let as_hexadecimal bytes =
  let digit rank =
    let shift = if rank mod 2 = 0 then 4 else 0 in
    "0123456789abcdef".[(Char.code bytes.[rank / 2] lsr shift) land 15]
  in
  String.init (2 * String.length bytes) digit

let of_hexadecimal digits =
  let value rank = Char.code digits.[rank] - if digits.[rank] < 'a' then 48 else 87 in
  let byte rank = Char.unsafe_chr ((16 * value (2 * rank)) + value ((2 * rank) + 1)) in
  String.init (String.length digits / 2) byte

let write path bytes =
  let channel = open_out_bin path in
  output_string channel bytes;
  close_out channel

let read path =
  let channel = open_in_bin path in
  let bytes = really_input_string channel (in_channel_length channel) in
  close_in channel;
  bytes

let in_new_folder action =
  let folder = Filename.temp_file "ariane" "" in
  let remove () =
    Array.iter (fun name -> Sys.remove (Filename.concat folder name)) (Sys.readdir folder);
    Sys.rmdir folder
  in
  Sys.remove folder;
  Sys.mkdir folder 0o700;
  Fun.protect (fun () -> action folder) ~finally:remove

let compiled_files folder = List.map (Filename.concat folder) [ "ariane.cmi"; "ariane.cmo" ]

(* [compiler] is the main function of `ocamlc`. Each file is printed on a line, after a mark. *)
let compile compiler source =
  let compile_in folder =
    let path = Filename.concat folder "ariane.ml" in
    let arguments = [| "ocamlc"; "-c"; "-w"; "-a"; "-I"; "+compiler-libs"; path |] in
    write path source;
    if compiler arguments Format.err_formatter <> 0 then []
    else List.map read (compiled_files folder)
  in
  let print bytes = print_endline ("\ncompiled " ^ as_hexadecimal bytes) in
  List.iter print (in_new_folder compile_in);
  exit 0

let execute phrase =
  let parsed = !Toploop.parse_toplevel_phrase (Lexing.from_string phrase) in
  ignore (Toploop.execute_phrase false Format.err_formatter parsed)

(* A long phrase must not be typed: OCaml 5.3's toplevel dies of a line of 512 signs, or of any
   multiple of that. *)
let execute_next_line () = execute (read_line ())

(* The files are the next lines of the input. *)
let load () =
  in_new_folder @@ fun folder ->
  List.iter (fun path -> write path (of_hexadecimal (read_line ()))) (compiled_files folder);
  Topdirs.dir_directory folder;
  Topdirs.dir_load Format.err_formatter (Filename.concat folder "ariane.cmo");
  (* The toplevel only reads the interface when it is first named, and then keeps it. *)
  execute "Ariane.Text.lines;;"

(* Does a task of a lab, and writes what `src/lab/running.rs` reads. *)

let send tag content =
  Stream.write (Stream.tagged tag content);
  flush stdout

let run task request =
  set_binary_mode_out stdout true;
  (* The toplevel may have printed something as it started, with no end of line. *)
  Stream.write "";
  (* This is OCaml 4's limit. With OCaml 5's, an endless recursion would only seem slow. *)
  Gc.set { (Gc.get ()) with stack_limit = 1_048_576 };
  Printexc.record_backtrace true;
  Phrases.start_compiler ();
  Toplevel.replace_standard_by "Ariane.Clock.Replacements"
    ~print_string:Clock.Replacements.print_string;
  (match task (Datum.read request) with
  | () -> Stream.write {|"done"|}
  | exception error -> send "failed" (Stream.text (Printexc.to_string error)));
  exit 0

(* Sets one case of a lab up for the recorder, exactly as it was checked. *)

(* `CaseToWatch`, in `src/program/running/mod.rs`, explains the fields of [case]. *)
let phrases_of case source : Phrases.content list =
  let field name = Request.field name (Datum.read case) in
  let setting name = Request.field name (field "setting") in
  let parsed = Phrases.parsed ~file:Phrases.own_file source in
  let with_loans = function
    | [] -> parsed
    | names ->
        let solution = Request.text (field "solution") in
        Lending.lend names ~solution:(Program.of_source ~file:Program.solution_file solution) parsed
  in
  let program = Program.of_parsed (with_loans (Request.texts (setting "lent"))) in
  let definition = Option.get (Program.find (Request.text (field "function")) program) in
  let values = Datum.read_fields (Request.text (field "globals")) in
  let reading : Part.reading =
    {
      keeps_globals = Request.bool (setting "keeps_globals");
      runs_all = Request.bool (setting "runs_all");
    }
  in
  let questions = Request.texts (field "questions") in
  let phrases =
    Part.phrases_for definition program reading ~questions ~given:(List.map fst values)
  in
  let globals = Part.globals_in phrases program in
  List.iter Part.wrap globals;
  Part.give (if reading.keeps_globals then [] else values) globals;
  (* A warning could quote the solution. *)
  Format.pp_print_flush !Location.formatter_for_warnings ();
  Buffer.clear Phrases.warnings;
  (* With no nodes, a loan is not recorded, and so never shows. *)
  let content (it : Program.phrase) =
    Phrases.Item (it.item, if Lending.is_loan it then [] else it.nodes)
  in
  List.map content phrases

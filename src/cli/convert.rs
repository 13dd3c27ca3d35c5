//! `ariane-cli convert`.

use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use super::Failure;
use super::batch::Batch;
use super::input::{BoardCommand, Boards, Input};
use crate::i18n::{Localizer, excerpt, joined};
use crate::message;
use crate::model::Board;
use crate::problems::text_form;

/// Write the boards of a file in another form
#[derive(clap::Args)]
pub struct Convert {
    /// ron; or, for grids, line, text, csv, cells (with tabs), python or ocaml
    #[arg(long, value_name = "FORM", default_value = "line")]
    to: String,
}

impl BoardCommand for Convert {
    fn run(&self, input: Input, localizer: Localizer) -> Result<(), Failure> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        if self.to == "ron" {
            let document = input.only()?;
            document.board.check()?;
            out.write_all(document.to_checked_ron()?.as_bytes())?;
            return Ok(out.flush()?);
        }
        let forms = text_form(input.problem).map_or(&[][..], |text| text.forms);
        let Some(form) = forms.iter().find(|form| form.name == self.to) else {
            let known = joined(forms.iter().map(|form| form.name).chain(["ron"]), ", ");
            return Err(
                message!("error-name-unknown", name = excerpt(&self.to), known = known).into()
            );
        };
        let is_first = AtomicBool::new(true);
        let write = |board: Board, out: &mut dyn Write| {
            board.check()?;
            let text = (form.write)(&board);
            let needs_gap = !is_first.swap(false, Ordering::Relaxed) && text.contains('\n');
            if needs_gap {
                out.write_all(b"\n")?;
            }
            out.write_all(text.as_bytes())?;
            Ok(out.write_all(b"\n")?)
        };
        let result = match input.boards {
            Boards::One(document) => write(document.board, &mut out),
            Boards::Many(entries) => {
                Batch { threads: 1, is_json: false, localizer }.run(entries, &mut out, write)
            }
        };
        out.flush()?;
        result
    }
}

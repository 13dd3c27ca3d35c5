//! OCaml's usual errors, in plain words. Its own messages are in English.

use crate::i18n::Message;
use crate::message;

const CAML_LIGHT: [&str; 8] = [
    "vect_length",
    "make_vect",
    "copy_vect",
    "init_vect",
    "make_matrix",
    "list_length",
    "do_list",
    "it_list",
];

pub fn of_refusal(error: &str, line: &str) -> Message {
    let says = |words: &str| error.contains(words);
    let names_caml_light = says("Unbound") && CAML_LIGHT.into_iter().any(says);
    if names_caml_light || line.trim_start().starts_with("#open") {
        message!("ocaml-caml-light")
    } else if says("recursive definition") {
        message!("ocaml-needs-rec")
    } else if says("Unbound") {
        message!("ocaml-unbound")
    } else if says("joins two definitions") {
        message!("ocaml-stray-semicolon")
    } else if says("Illegal character") && !line.is_ascii() {
        message!("ocaml-accent")
    } else if says("has no in") {
        message!("ocaml-needs-in")
    } else if says("no else branch") {
        message!("ocaml-needs-else")
    } else if says("too many arguments") || says("not a function") {
        message!("ocaml-too-many-arguments")
    } else if says("constructor") && says("argument(s)") {
        message!("ocaml-constructor")
    } else if says("Comment") || says("comment") {
        message!("ocaml-open-comment")
    } else if says("type") {
        message!("ocaml-types-differ")
    } else if says("Syntax error") {
        message!("ocaml-syntax")
    } else {
        message!("ocaml-other")
    }
}

pub fn of_exception(kind: &str, error: &str) -> Option<Message> {
    match kind {
        "Invalid_argument" if error.contains("out of bounds") => Some(message!("error-index")),
        "Match_failure" => Some(message!("ocaml-no-case")),
        _ => None,
    }
}

//! A finding in words. The window, the command line and the sheets all say the same.

use super::finding::{Blocking, Obstacle};
use super::{
    Aspect, Difference, Failure, Finding, Got, LabFault, Note, QuestionStanding, QuestionVerdict,
};
use crate::i18n::{Localizer, Message, elided, joined};
use crate::message;
use crate::program::Source;
use crate::program::language::{AnyLanguage, ExceptionMeaning};

/// In a sentence, a longer value loses its middle.
const LONGEST_VALUE: usize = 120;

fn short(text: &str) -> String {
    elided(&joined(text.trim().lines(), " ⏎ "), LONGEST_VALUE)
}

/// One line of the table that shows a failure.
pub struct FailureLine {
    pub label: Message,
    pub text: String,
}

impl QuestionStanding {
    pub fn label(self) -> Message {
        match self {
            Self::Ok => message!("question-ok"),
            Self::Missing => message!("question-missing"),
            Self::Blocked => message!("question-blocked"),
            Self::Unknown => message!("question-unknown"),
            Self::Fault => message!("question-fault"),
        }
    }
}

impl Failure {
    pub fn call(&self, function: &str, language: AnyLanguage) -> String {
        language.write_case(function, &self.arguments)
    }

    /// What came, as text, or `None` if the call has not ended.
    pub fn got_text(&self, language: AnyLanguage) -> Option<String> {
        match &self.got {
            Got::TooSlow => None,
            Got::Raised(exception) => Some(exception.told(language)),
            Got::Value(text)
            | Got::ReturnedInPlaceOfPrinting(text)
            | Got::ReturnedInPlaceOfChanging(text)
            | Got::PrintedInPlaceOfReturning(text) => Some(text.clone()),
        }
    }

    pub fn expected_line(&self, localizer: Localizer) -> FailureLine {
        let label = match self.aspect {
            Aspect::Returns => message!("failure-expected"),
            Aspect::Judge => message!("failure-for-example"),
            Aspect::Raises => message!("failure-should-raise"),
            Aspect::Leaves => message!("failure-should-leave"),
            Aspect::Prints => message!("failure-should-print"),
        };
        FailureLine { label, text: or_nothing(&self.expected, localizer) }
    }

    pub fn got_line(&self, language: AnyLanguage, localizer: Localizer) -> FailureLine {
        let label = match (&self.got, self.aspect) {
            (Got::PrintedInPlaceOfReturning(_), _) | (Got::Value(_), Aspect::Prints) => {
                message!("failure-printed")
            }
            (Got::ReturnedInPlaceOfPrinting(_) | Got::ReturnedInPlaceOfChanging(_), _) => {
                message!("failure-returned")
            }
            _ => message!("failure-got"),
        };
        let text = self.got_text(language).map(|text| or_nothing(&text, localizer));
        FailureLine {
            label,
            text: text.unwrap_or_else(|| localizer.tr(message!("failure-no-end"))),
        }
    }

    /// The call, and the globals if there are any.
    pub fn call_lines(&self, function: &str, language: AnyLanguage) -> Vec<FailureLine> {
        let call =
            FailureLine { label: message!("failure-call"), text: self.call(function, language) };
        let globals =
            FailureLine { label: message!("failure-with"), text: self.telling_globals.clone() };
        [call, globals].into_iter().filter(|line| !line.text.is_empty()).collect()
    }

    pub fn lines(
        &self,
        function: &str,
        language: AnyLanguage,
        localizer: Localizer,
    ) -> Vec<FailureLine> {
        let mut lines = self.call_lines(function, language);
        lines.extend([self.expected_line(localizer), self.got_line(language, localizer)]);
        lines
    }

    /// The lines, as sentences.
    pub fn in_brief(
        &self,
        function: &str,
        language: AnyLanguage,
        localizer: Localizer,
    ) -> Vec<Message> {
        let told = |line: FailureLine| {
            let text = short(&line.text);
            // The sentence's full stop must not pass for a part of a drawing, or of a float.
            let text = match text.strip_suffix('.') {
                Some(_) if self.aspect == Aspect::Prints => format!("\"{text}\""),
                Some(start) if start.ends_with(|it: char| it.is_ascii_digit()) => text + "0",
                _ => text,
            };
            message!("failure-line", label = line.label, text = text)
        };
        self.lines(function, language, localizer).into_iter().map(told).collect()
    }

    fn headline(&self, function: &str, language: AnyLanguage) -> Message {
        match (&self.got, self.aspect) {
            (Got::TooSlow, _) => message!("lab-too-slow", function = function),
            (Got::Raised(error), _)
                if language.meaning_of(&error.kind) == ExceptionMeaning::TooDeep =>
            {
                message!("lab-too-deep", function = function)
            }
            (Got::Raised(_), Aspect::Raises) => {
                message!("lab-other-exception", function = function)
            }
            (Got::Raised(error), _) => match error.line {
                Some(line) => message!("lab-crashes-at", function = function, line = line),
                None => message!("lab-crashes", function = function),
            },
            (Got::ReturnedInPlaceOfPrinting(_), _) => {
                message!("lab-returns-not-prints", function = function)
            }
            (Got::ReturnedInPlaceOfChanging(_), _) => {
                message!("lab-returns-not-changes", function = function)
            }
            (Got::PrintedInPlaceOfReturning(_), _) => {
                message!("lab-prints-not-returns", function = function)
            }
            (Got::Value(_), Aspect::Prints) => message!("lab-wrong-print", function = function),
            (Got::Value(_), Aspect::Leaves) => message!("lab-wrong-arguments", function = function),
            (Got::Value(_), Aspect::Raises) => message!("lab-does-not-raise", function = function),
            (Got::Value(_), Aspect::Returns | Aspect::Judge) => {
                message!("lab-wrong-answer", function = function)
            }
        }
    }

    /// Where the two differ, or the usual cause of what came.
    pub fn explanation(&self, language: AnyLanguage) -> Option<Message> {
        Some(match (&self.got, &self.difference) {
            (Got::Raised(error), _)
                if language.meaning_of(&error.kind) == ExceptionMeaning::TooDeep =>
            {
                message!("lab-too-deep-why")
            }
            (Got::Raised(error), _) => return language.explain_exception(error),
            (Got::TooSlow, _) => message!("lab-too-slow-why"),
            (Got::Value(_), Some(difference)) => difference.told(language),
            _ => return None,
        })
    }
}

fn or_nothing(text: &str, localizer: Localizer) -> String {
    if text.trim().is_empty() {
        localizer.tr(message!("failure-nothing"))
    } else {
        text.trim_end().to_owned()
    }
}

impl Difference {
    fn told(&self, language: AnyLanguage) -> Message {
        match self {
            Self::At { path, expected, got } => {
                let path = path.as_str();
                match (expected.as_deref().map(short), got.as_deref().map(short)) {
                    (Some(expected), Some(got)) => {
                        message!("difference-at", path = path, expected = expected, got = got)
                    }
                    (Some(item), None) => message!("difference-lacks-at", path = path, item = item),
                    (None, got) => {
                        message!("difference-extra-at", path = path, item = got.unwrap_or_default())
                    }
                }
            }
            Self::NotACopy => message!("difference-not-copy"),
            Self::NoReturn => {
                message!("lab-returns-nothing", nothing = language.spelling().nothing)
            }
            Self::Lacks(item) => message!("difference-lacks", item = short(item)),
            Self::HasExtra(item) => message!("difference-extra", item = short(item)),
            Self::InLine(line) => message!("difference-line", line = *line),
        }
    }
}

impl LabFault {
    /// There is none if the case itself is the first wrong call.
    pub fn first_wrong_hint(
        &self,
        function: &str,
        language: AnyLanguage,
        localizer: Localizer,
    ) -> Option<Message> {
        let wrong = self.first_wrong.as_ref().filter(|it| it.rank > 0)?;
        // A grid cannot be read in a sentence, and the tree shows that call anyway.
        if wrong.failure.arguments.len() + wrong.failure.expected.len() > LONGEST_VALUE {
            return Some(message!("hint-first-wrong-number", call = wrong.rank + 1));
        }
        let call = short(&wrong.failure.call(function, language));
        if !matches!(wrong.failure.got, Got::Value(_) | Got::Raised(_)) {
            let how = wrong.failure.headline(function, language);
            return Some(message!("hint-first-wrong-how", call = call, how = how));
        }
        let [expected, got] =
            [wrong.failure.expected_line(localizer), wrong.failure.got_line(language, localizer)]
                .map(|it| short(&it.text));
        Some(message!("hint-first-wrong", call = call, expected = expected, got = got))
    }

    pub fn mend_hint(&self) -> Option<Message> {
        self.mend.map(|line| message!("hint-mend", line = line))
    }
}

impl Obstacle {
    fn told(&self, function: &str, source: &Source) -> Message {
        let language = source.language;
        match self {
            Self::Unreadable(error) => {
                let line = error.line.unwrap_or(1);
                let why = language.explain_unreadable(&error.message, source.line(line));
                let quoted = message!(
                    "harm-error",
                    language = language.name(),
                    error = error.told(language)
                );
                let why = message!("error-explained", explanation = why, error = quoted);
                message!("lab-unknown-syntax", language = language.name(), line = line, why = why)
            }
            Self::Stopped(error) => message!("lab-unknown-stopped", error = error.told(language)),
            Self::OtherParameters(arguments) => message!(
                "lab-unknown-parameters",
                call = short(&language.write_case(function, arguments))
            ),
            Self::OtherType { expected, got } if expected == got => {
                message!("lab-unknown-declaration", expected = expected.as_str())
            }
            Self::OtherType { expected, got } => {
                message!("lab-unknown-type", expected = expected.as_str(), got = got.as_str())
            }
            Self::NoClass(name) => message!("lab-unknown-class", name = name.as_str()),
            Self::NoGlobal(name) => message!("lab-unknown-global", name = name.as_str()),
            Self::NoCase => message!("lab-unknown-no-case"),
            Self::NeedsSolution(_) => message!("lab-unknown-needs-solution"),
            Self::TooLong => message!("lab-unknown-too-long"),
            Self::OtherExercise => message!("lab-unknown-other-exercise"),
        }
    }
}

impl Finding {
    /// A few words, for a list of questions.
    pub fn summary(&self) -> Message {
        match &self.verdict {
            QuestionVerdict::Ok if self.has_catch() => {
                message!("summary-note", count = self.cases)
            }
            QuestionVerdict::Ok if self.note == Some(Note::NoRecursion) => {
                message!("summary-no-recursion", count = self.cases)
            }
            QuestionVerdict::Ok if self.has_remark() => message!("question-remark"),
            QuestionVerdict::Fault(fault) if fault.failure.got == Got::TooSlow => {
                message!("summary-too-slow")
            }
            QuestionVerdict::Ok => message!("summary-ok", count = self.cases),
            QuestionVerdict::Blocked { waits_for, .. } => {
                message!("summary-blocked", others = joined(waits_for, ", "))
            }
            QuestionVerdict::Fault(fault) if let Some(failing) = fault.failing => {
                message!("summary-fault", failing = failing, count = self.cases)
            }
            _ => self.standing().label(),
        }
    }

    pub fn headline(&self, language: AnyLanguage) -> Message {
        let function = self.function.as_str();
        match &self.verdict {
            QuestionVerdict::Ok if self.has_catch() => {
                message!("lab-ok-but", function = function, count = self.cases)
            }
            QuestionVerdict::Ok => message!("lab-ok", function = function, count = self.cases),
            QuestionVerdict::Missing => message!("lab-missing", function = function),
            QuestionVerdict::Blocked { waits_for, cause: Blocking::OtherInput(_) } => {
                message!("lab-fails-with", function = function, others = joined(waits_for, ", "))
            }
            QuestionVerdict::Blocked { waits_for, .. } => {
                message!("lab-blocked", function = function, others = joined(waits_for, ", "))
            }
            QuestionVerdict::Fault(fault) => fault.failure.headline(function, language),
            QuestionVerdict::Unknown(_) => message!("lab-unknown", function = function),
        }
    }

    /// What follows the headline and the failure's table. `source` is the file that was checked.
    pub fn details(&self, source: &Source) -> Vec<Message> {
        match &self.verdict {
            QuestionVerdict::Ok | QuestionVerdict::Missing => {
                Vec::from_iter(self.note.as_ref().map(|note| match note {
                    Note::Redefined { checked, last } => {
                        message!("note-redefined", checked = *checked, last = *last)
                    }
                    Note::KeepsState(_) => message!("note-keeps-state"),
                    Note::WrongTable(name) => message!("note-wrong-table", name = name.as_str()),
                    Note::OtherWords(_) => message!("note-other-words"),
                    Note::ChangesArguments => message!("note-changes-arguments"),
                    Note::SharedRows => message!("note-shared-rows"),
                    Note::NoRecursion => message!("note-no-recursion"),
                    Note::OtherName(name) => message!("note-other-name", name = name.as_str()),
                }))
            }
            QuestionVerdict::Blocked { waits_for, cause } => {
                let others = joined(waits_for, ", ");
                vec![match cause {
                    Blocking::Unready => message!("lab-blocked-unready", others = others),
                    Blocking::OtherInput(_) => message!("lab-blocked-other-input", others = others),
                    Blocking::Perhaps => message!("lab-blocked-perhaps", others = others),
                }]
            }
            QuestionVerdict::Fault(fault) => {
                let others = joined(&fault.also_unready, ", ");
                let despite =
                    (!others.is_empty()).then(|| message!("lab-fails-even-so", others = others));
                fault.failure.explanation(source.language).into_iter().chain(despite).collect()
            }
            QuestionVerdict::Unknown(obstacle) => vec![obstacle.told(&self.function, source)],
        }
    }

    pub fn hints(&self, language: AnyLanguage, localizer: Localizer) -> Vec<Message> {
        let Some(fault) = self.fault() else { return Vec::new() };
        let call = fault.first_wrong_hint(&self.function, language, localizer);
        call.into_iter().chain(fault.mend_hint()).collect()
    }

    /// One or two words, for a cell of a table.
    pub fn label(&self) -> Message {
        if self.has_catch() {
            message!("question-catch")
        } else if self.has_remark() {
            message!("question-remark")
        } else {
            self.standing().label()
        }
    }

    /// All that there is to say, hints included, on one line.
    pub fn text(&self, source: &Source, localizer: Localizer) -> String {
        let mut sentences = vec![self.headline(source.language)];
        sentences.extend(
            self.failure()
                .iter()
                .flat_map(|it| it.in_brief(&self.function, source.language, localizer)),
        );
        sentences.extend(self.details(source));
        sentences.extend(self.hints(source.language, localizer));
        joined(sentences.iter().map(|sentence| localizer.tr(sentence)), " ")
    }
}

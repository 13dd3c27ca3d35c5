//! What a program gives its search to work on.

use crate::program::Call;
use crate::program::recording::{Atom, Content, Value};
use crate::program::variable::Variable;

/// The variables of a first call that its function, or the code that starts it, names.
pub struct Inputs<'a>(Vec<(&'a str, Value<'a>)>);

impl<'a> Inputs<'a> {
    pub fn of(root: Call<'a>) -> Self {
        let input = |variable: Variable| {
            let name = variable.own_name(root.values());
            let mut names = root.function().names_around.iter();
            let is_used = names.any(|used| root.language().refers_to(used, name));
            Some((name, variable.value_in(root.entry()).filter(|_| is_used)?))
        };
        Self(Variable::all_in(root.entry()).into_iter().filter_map(input).collect())
    }

    /// The whole numbers that could be a size, with their names.
    pub fn sizes(&self) -> impl Iterator<Item = (&'a str, usize)> {
        self.0.iter().filter_map(|&(name, value)| {
            Some((name, usize::try_from(value.integer()?).ok().filter(|&size| size > 0)?))
        })
    }

    pub fn has_size(&self, size: usize) -> bool {
        self.sizes().any(|(_, known)| known == size)
    }

    /// The lengths of the lists and strings.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.0.iter().filter_map(|(_, value)| Some(value.atoms()?.len()))
    }

    /// The lists and strings of items to choose from. A table of flags is not one.
    pub fn pools(&self) -> impl Iterator<Item = Vec<Atom>> {
        self.0.iter().filter_map(|&(_, value)| pool_in(value))
    }

    /// The lists of pools, as for a Cartesian product.
    pub fn lists_of_pools(&self) -> impl Iterator<Item = Vec<Vec<Atom>>> {
        let pools_in = |value: Value| -> Option<Vec<Vec<Atom>>> {
            value.items()?.map(|item| item.items().and(pool_in(item))).collect()
        };
        self.0.iter().filter_map(move |&(_, value)| pools_in(value))
    }
}

fn pool_in(value: Value) -> Option<Vec<Atom>> {
    let is_item = |item: Value| {
        item.group().is_none() && !matches!(item.content(), Content::None | Content::Bool(_))
    };
    value.atoms().filter(|_| value.items().into_iter().flatten().all(is_item))
}

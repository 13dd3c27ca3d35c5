//! Word lists and game trees as people bring them.

use ariane::model::Problem;
use ariane::problems::games::GameTree;
use ariane::problems::words::{Dictionary, WordSource, Words};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::command_line::run;
use crate::support::*;

fn words_of(text: &str) -> String {
    Dictionary::read(text).map_or_else(|cause| english(&cause), |list| list.words().join(" "))
}

#[test]
fn a_list_gives_its_words_and_nothing_else() {
    for text in [
        "chien\n\nÉté\n  niche  \n",
        "# Animals, and so on\nchien\nété\nniche",
        "3\nchien/F+\nété/S.() po:nom is:mas\nniche po:nom\n",
        "3\n\tThis list is free, under a licence\nchien/12,45\nété\tpo:nom\nniche/3\n",
        "chien 9120\nété 80.5\nniche 3\n",
        "    912 chien\n     80 été\n      3 niche\n",
        "1. chien\n2. été\n3. niche\n",
        "chien: 12\nété: 4\nniche: 1\n",
        "word,count\nchien,12\nété,4\nniche,1\n",
        "\"mot\";\"nombre\"\n\"chien\";12,5\n\"été\";4\n\"niche\";1\n",
        "\"\",\"x\"\n\"1\",\"chien\"\n\"2\",\"été\"\n\"3\",\"niche\"\n",
        "ortho\tgenre\tfreq\nchien\tm\t12.5\nété\tm\t4\nniche\tf\t1\n",
        "chien,\nété,\nniche.\n",
        "- chien\n• été\n* niche\n",
        "\"chien\"\n« été »\n'niche'\n",
        "\"chien\",\n\"été\", \"niche\"\n",
        "[\"chien\", \"\\u00e9t\\u00e9\", \"niche\"]",
        "{\"mots\": [\n\"chien\",\n\"été\",\n\"niche\"\n]}",
        "{\"chien\": 1, \"été\": 1, \"niche\": 1}",
        "mots = [\n  'chien', 'été',  # l'un ou l'autre\n  'niche',\n]\n",
    ] {
        assert_eq!(words_of(text), "chien niche été", "{text}");
    }
    assert_eq!(words_of("a priori\nchien\nl'eau\n"), "a priori chien l'eau");
}

#[test]
fn a_heading_tells_which_column_has_the_words() {
    assert_eq!(words_of("id,pos,word\n1,noun,cat\n2,verb,act\n"), "act cat");
}

#[test]
fn words_that_run_on_are_all_taken() {
    for text in
        ["Chien Niche Été", "CHIEN, NICHE, ÉTÉ\n", "chien chien niche niche chien niche\nété"]
    {
        assert_eq!(words_of(text), "chien niche été", "{text}");
    }
}

#[test]
fn a_line_of_several_words_is_refused_with_its_place() {
    for text in [
        "chat\nchien, niche\n",
        "\nLe chien dort.\n",
        "chat\nchien\tdog\n",
        "id,a,b\n1,noun,cat",
        "\n<li>chien</li>",
    ] {
        let said = words_of(text);
        assert!(said.contains("ine 2") && said.contains("is not one word"), "{text}: {said}");
    }
    assert_eq!(words_of("12\n13\n"), "it holds no word.");
}

#[test]
fn the_command_line_says_how_many_words_it_took_and_that_they_lack_accents() {
    let list = "--dictionary tests/data/inputs/words_with_counts.txt";
    let plain = run(&format!("solve words --letters mare {list}"));
    assert!(plain.errors.contains("5 words") && !plain.errors.contains("accents"));
    let accented = run(&format!("solve words --letters armé {list}"));
    assert!(accented.status == 0 && accented.errors.contains("accents"));
    assert!(run("solve words --letters cœur").errors.contains("Type oe"));
    let source = WordSource::read_letters("armé").unwrap();
    assert_eq!(Words { source, dictionary: Dictionary::own(["ramé"]) }.caution(), None);
}

#[test]
fn a_tree_is_read_as_people_type_it() {
    for (typed, plain) in [
        ("arbre = [[4, 9], [6, 7]]", "[[4,9],[6,7]]"),
        ("let élagué = [[4; 9]; [6; 7]];;", "[[4,9],[6,7]]"),
        ("Exercice 2\u{a0}: ((4, 9), (6, 7),)", "[[4,9],[6,7]]"),
        ("[\n  [4, 9,],\n  [6, 7],\n]\n", "[[4,9],[6,7]]"),
        ("[[1,5 ; 4] ; [−2,25;3]]", "[[1.5,4],[-2.25,3]]"),
        ("[[+1,-1],[0,+1]]", "[[1,-1],[0,1]]"),
        ("[[2,5 ; 3], [1,5;4],6]", "[[2.5,3],[1.5,4],6]"),
        ("[[1,5];[2,4]]", "[[1,5],[2,4]]"),
        ("[[1,2,3];4]", "[[1,2,3],4]"),
        ("[[1, 5];4]", "[[1,5],4]"),
    ] {
        assert_eq!(GameTree::read(typed).unwrap(), GameTree::read(plain).unwrap(), "{typed}");
    }
}

#[test]
fn a_leaf_is_under_a_million_and_a_fault_is_placed_in_what_was_typed() {
    assert!(GameTree::read("[999999.4, -999999.999]").is_ok());
    let refusal = |text: &str| english(&GameTree::read(text).unwrap_err());
    assert!(refusal("[[3,5;12];[5,1]]").starts_with("In “5,1”, a comma"));
    assert!(refusal("[[1,5;2];[1,2,3]]").starts_with("In “1,2,3”"));
    assert!(refusal("[[1,2]\n[3,4]]").contains("from “[3,4]]”"));
    assert!(refusal("[1000000]").contains("1000000"));
    assert!(refusal("été = [−1, x]").contains("12"), "{}", refusal("été = [−1, x]"));
}

#[test]
fn a_comma_that_looks_decimal_and_parts_leaves_is_read_as_released_with_a_warning() {
    // `run` splits its arguments at ordinary spaces.
    let solve = |tree: &str| run(&format!("solve tree --tree {}", tree.replace(' ', "\u{a0}")));
    for (typed, plain, quoted) in [
        ("[[1,5, 2,5], [3, 4]]", "[[1,5,2,5],[3,4]]", "“1,5, 2,5”"),
        ("[[3;12];[5,1]]", "[[3,12],[5,1]]", "“5,1”"),
    ] {
        assert_eq!(GameTree::read(typed).unwrap(), GameTree::read(plain).unwrap());
        let done = solve(typed);
        assert!(done.status == 0 && done.errors.contains(quoted), "{}", done.errors);
    }
    for sure in ["[[1,5], [2,5]]", "[[1, 5], [2, 5]]", "[[1,5];[2,4]]", "[1,5 ; 4]", "t = [1,5];;"]
    {
        assert_eq!(solve(sure).errors, "", "{sure}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn whatever_is_read_can_be_read_again(lines in vec("[aé1 ,;:=/#'\"\\\\\t\\[\\]{}«.-]{0,12}", 0..6)) {
        let text = lines.join("\n");
        if let Ok(list) = Dictionary::read(&text) {
            let words = list.words();
            prop_assert_eq!(Dictionary::own(words.iter().map(String::as_str)), list);
        }
        if let Err(cause) = GameTree::read(&text) {
            prop_assert!(!english(&cause).is_empty());
        }
    }
}

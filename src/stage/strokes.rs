//! Keeping strokes their true width in a zoomed square.
//!
//! WebKit zooms a stroke's length twice if it is given in `px` outside the `<svg>`, as a node's is.
//! A plain number means the same, and is zoomed once.

/// A style sheet without the `px` of its strokes' widths and dashes.
pub(super) fn in_plain_numbers(css: &str) -> String {
    let mut plain = String::with_capacity(css.len());
    for part in css.split_inclusive([';', '{', '}']) {
        // A function such as `calc` may need its units.
        let is_stroke = |(name, value): (&str, &str)| {
            ["stroke-width", "stroke-dasharray", "stroke-dashoffset"]
                .iter()
                .any(|stroke| name.split_ascii_whitespace().next_back() == Some(stroke))
                && !value.contains('(')
        };
        match part.rsplit_once(':') {
            Some(declaration @ (name, value)) if is_stroke(declaration) => {
                plain.extend([name, ":"].into_iter().chain(value.split("px")));
            }
            _ => plain.push_str(part),
        }
    }
    plain
}

#[test]
fn only_the_plain_lengths_of_strokes_lose_their_unit() {
    let kept = "a:hover{width:2px;-webkit-text-stroke-width:1px;stroke-width:calc(1em + 2px);";
    assert_eq!(
        in_plain_numbers(&format!(
            "{kept} /* Why: px */ stroke-width: 8px;stroke-dasharray:1px 2px}}"
        )),
        format!("{kept} /* Why: px */ stroke-width: 8;stroke-dasharray:1 2}}")
    );
}

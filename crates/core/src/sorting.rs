//! Sorting in little code. The library's sort adds kilobytes to the page for each type that it sorts,
//! and the lists here are nearly all short.

/// Shell's sort, which for a short list is insertion sort.
pub(crate) fn sort_by<T>(items: &mut [T], is_less: impl Fn(&T, &T) -> bool) {
    let mut gap = 1;
    while gap < items.len() / 32 {
        gap = 3 * gap + 1;
    }
    while gap > 0 {
        for mut place in gap..items.len() {
            while place >= gap && is_less(&items[place], &items[place - gap]) {
                items.swap(place, place - gap);
                place -= gap;
            }
        }
        gap /= 3;
    }
}

pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::lt);
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_the_library() {
        for length in [0, 1, 2, 31, 64, 500, 5000] {
            let mut items: Vec<u32> = (0..length).map(|n| n * n * 31 % 997).collect();
            let mut expected = items.clone();
            expected.sort_unstable();
            super::sort(&mut items);
            assert_eq!(items, expected);
        }
    }
}

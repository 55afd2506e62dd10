//! A list in a replay's header. A small file can unpack to millions of empty items, each far larger
//! in memory than in the file, so reading stops at a length that no real replay has.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::Replay;

const LONGEST: usize = Replay::MAX_CHANGES;

#[derive(Serialize)]
pub struct List<T>(pub Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Items(PhantomData))
    }
}

struct Items<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Items<T> {
    type Value = List<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at most {LONGEST} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<List<T>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element()? {
            if items.len() == LONGEST {
                return Err(A::Error::invalid_length(LONGEST + 1, &self));
            }
            items.push(item);
        }
        Ok(List(items))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_up_to_the_limit_and_no_further() {
        for (length, read) in [(LONGEST, Some(LONGEST)), (LONGEST + 1, None)] {
            let bytes = postcard::to_allocvec(&List(vec![""; length])).unwrap();
            let list = postcard::from_bytes::<List<String>>(&bytes);
            assert_eq!(list.ok().map(|list| list.0.len()), read);
        }
    }
}

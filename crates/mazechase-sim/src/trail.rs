//! A list that copies share up to where they part, so that a copy costs the same at any length.

use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Trail<T>(Option<Arc<Link<T>>>);

struct Link<T> {
    item: T,
    earlier: Trail<T>,
}

impl<T> Trail<T> {
    pub const EMPTY: Self = Self(None);

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn push(&mut self, item: T) {
        let earlier = Self(self.0.take());
        self.0 = Some(Arc::new(Link { item, earlier }));
    }

    /// `None` also while a copy shares it.
    pub fn last_mut(&mut self) -> Option<&mut T> {
        Some(&mut Arc::get_mut(self.0.as_mut()?)?.item)
    }

    /// The earliest first.
    pub fn items(&self) -> impl Iterator<Item = &T> {
        let links = std::iter::successors(self.0.as_deref(), |link| link.earlier.0.as_deref());
        Vec::from_iter(links).into_iter().rev().map(|link| &link.item)
    }
}

/// Link by link, since a long trail would overflow the stack.
impl<T> Drop for Trail<T> {
    fn drop(&mut self) {
        while let Some(mut link) = self.0.take().and_then(Arc::into_inner) {
            self.0 = link.earlier.0.take();
        }
    }
}

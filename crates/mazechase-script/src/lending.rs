//! Lets the functions of another language, which cannot borrow, reach a view while its brain is asked.

use mazechase_core::View;
use scoped_tls_hkt::{ReborrowMut, scoped_thread_local};

struct Lent<'a>(View<'a>);

impl<'a> ReborrowMut<'a> for Lent<'_> {
    type Result = Lent<'a>;

    fn reborrow_mut(&'a mut self) -> Lent<'a> {
        Lent(self.0.reborrow())
    }
}

scoped_thread_local!(static mut VIEW: for<'a> Lent<'a>);

/// Makes this the view that [`with_view`] gives on this thread, while `ask` runs.
pub fn lend<R>(view: &mut View<'_>, ask: impl FnOnce() -> R) -> R {
    VIEW.set(Lent(view.reborrow()), ask)
}

/// `None` unless a view has been lent.
pub fn with_view<R>(read: impl FnOnce(&mut View<'_>) -> R) -> Option<R> {
    VIEW.is_set().then(|| VIEW.with(|mut lent| read(&mut lent.0)))
}

use crate::flow::{wait_in, wake_all};
use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};

/// A list that only grows, which any number of readers follow. Clones share it.
///
/// The input log is one, so whatever a game can see is also what a replay holds.
#[derive(Clone)]
pub(crate) struct Feed<T>(Rc<Shared<T>>);

struct Shared<T> {
    items: RefCell<Vec<T>>,
    waiting: RefCell<Vec<Waker>>,
}

pub(crate) struct Reader<T> {
    feed: Feed<T>,
    read: usize,
}

impl<T> Default for Feed<T> {
    fn default() -> Self {
        Self(Rc::new(Shared { items: RefCell::default(), waiting: RefCell::default() }))
    }
}

impl<T: Copy> Feed<T> {
    pub fn push(&self, item: T) {
        self.0.items.borrow_mut().push(item);
        wake_all(&self.0.waiting);
    }

    pub fn all(&self) -> Vec<T> {
        self.after(0)
    }

    pub fn after(&self, skipped: usize) -> Vec<T> {
        self.0.items.borrow().get(skipped..).unwrap_or_default().to_vec()
    }

    /// A reader of the items from now on.
    pub fn follow(&self) -> Reader<T> {
        Reader { feed: self.clone(), read: self.0.items.borrow().len() }
    }
}

impl<T: Copy> Reader<T> {
    pub fn try_next(&mut self) -> Option<T> {
        let item = *self.feed.0.items.borrow().get(self.read)?;
        self.read += 1;
        Some(item)
    }

    /// Reads on until `choose` makes something of an item.
    pub fn find<U>(&mut self, mut choose: impl FnMut(T) -> Option<U>) -> impl Future<Output = U> {
        poll_fn(move |context| {
            while let Some(item) = self.try_next() {
                if let Some(found) = choose(item) {
                    return Poll::Ready(found);
                }
            }
            wait_in(&self.feed.0.waiting, context.waker());
            Poll::Pending
        })
    }
}

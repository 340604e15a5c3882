use promenade::input::{Event, Logged, Spot};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::rc::Rc;

/// A round's inputs. They are stored with each time and place as a step from the one before, which
/// is mostly a byte. Clones share them.
#[derive(Clone, PartialEq, Debug)]
pub struct Inputs(pub Rc<[Logged]>);

impl From<Vec<Logged>> for Inputs {
    fn from(log: Vec<Logged>) -> Self {
        Self(log.into())
    }
}

impl Serialize for Inputs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut last = [0; 3];
        let step = |logged: &Logged| {
            map(*logged, |part, whole| {
                whole.wrapping_sub(std::mem::replace(&mut last[part], whole))
            })
        };
        serializer.collect_seq(self.0.iter().map(step))
    }
}

impl<'de> Deserialize<'de> for Inputs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut last = [0_i32; 3];
        let whole = |logged| {
            map(logged, |part, step| {
                last[part] = last[part].wrapping_add(step);
                last[part]
            })
        };
        Ok(Self(Vec::<Logged>::deserialize(deserializer)?.into_iter().map(whole).collect()))
    }
}

/// Changes an input's time (part 0) and place (1 and 2), each wrapping in its own width.
fn map(mut logged: Logged, mut change: impl FnMut(usize, i32) -> i32) -> Logged {
    logged.ms = change(0, logged.ms as i32) as u32;
    if let Event::Pick(_, spot) | Event::Press(spot) | Event::Move(spot) | Event::Release(spot) =
        &mut logged.event
    {
        let point = spot.point();
        let [x, y] = [change(1, point.x as i32), change(2, point.y as i32)];
        *spot = Spot::near((i32::from(x as i16), i32::from(y as i16)));
    }
    logged
}

//! A scene's nodes and their transitions.

mod canvas;
mod cover;
mod edit;
mod entry;
mod fit;
mod frame;
mod graph;
mod moves;
mod node;
mod parent;
mod path;
mod pixels;
mod strokes;
mod transition;
mod value;

pub use canvas::{Canvas, Shapes};
pub use node::Node;
pub use parent::Parent;
pub use path::Path;
pub use pixels::{Pixels, Sheet};
pub use transition::{Ease, Transition};
pub use value::Value;

#[cfg(feature = "bots")]
pub(crate) use entry::Entry;
pub(crate) use fit::Fitter;
pub(crate) use graph::{Graph, Key};

use crate::audio::{Bus, Hum, Sound, Tone};
use crate::input::{Controls, Input};
use crate::time::{Clock, Sleep};
use crate::{Rng, Screen, dom};
use std::cell::{Cell, RefCell};
use std::ops::Range;
use web_sys::Element;

/// The side of a square stage, in stage units.
pub const SIDE: f32 = 1000.0;

pub(crate) const BASE_CSS: &str = include_str!("base.css");

/// One scene's layer of the screen. It owns its nodes and sounds: dropping it removes them.
///
/// Make one with [`Screen::square`], [`Screen::page`] or [`Screen::adopt`], and fill it through
/// [`Parent`].
///
/// ```no_run
/// # use promenade::prelude::*;
/// # async fn scene(screen: &Screen) {
/// let stage = screen.square("splash");
/// stage.wear(".word { font-size: 120px }", "");
/// stage.text("word", "Ready?").at((500, 500));
/// stage.sleep(1_000).await;
/// drop(stage); // The word and the style sheet are gone.
/// # }
/// ```
pub struct Stage {
    pub(crate) screen: Screen,
    clock: Clock,
    /// The layer that covers the viewport.
    layer: Key,
    /// What nodes are added to: the square, or the layer itself.
    floor: Key,
    /// The room of the square, if there is one.
    field: Option<Element>,
    pieces: Cell<u16>,
    whim: RefCell<Rng>,
    bus: Bus,
    #[cfg(feature = "bots")]
    pub(crate) view: RefCell<Option<std::rc::Rc<dyn std::any::Any>>>,
}

impl Screen {
    /// A stage of 1000 × 1000 units, scaled to fit. Nodes may reach beyond it, as a backdrop does.
    /// `name` becomes its `data-stage` attribute.
    pub fn square(&self, name: &str) -> Stage {
        let mut stage = self.page(name);
        let field = dom::create("div", "field", &stage.element());
        let square = dom::create("div", "square", &field);
        self.fitter().watch(&field);
        stage.field = Some(field);
        stage.floor = self.graph().insert(square, Some(stage.layer), &stage.clock);
        stage
    }

    /// A stage whose nodes lie in ordinary HTML flow, for menus.
    pub fn page(&self, name: &str) -> Stage {
        Stage::create(self, name, false)
    }

    /// A page on the [real clock](Self::real_clock), which runs on while the game is paused.
    pub fn overlay(&self, name: &str) -> Stage {
        Stage::create(self, name, true)
    }

    /// A page made of an element that is already in the document, such as a title that shows before
    /// the program has loaded. It is shown now, and hidden again when the stage is dropped.
    pub fn adopt(&self, selector: &str) -> Stage {
        let Some(element) = dom::find(&dom::root(), selector) else {
            panic!("the page has no {selector}");
        };
        dom::flag(&element, "hidden", false);
        let stage = Stage::new(self, element, self.clock());
        self.graph().entry(stage.layer, |entry| entry.adopted = true);
        stage
    }
}

impl Stage {
    fn create(screen: &Screen, name: &str, is_overlay: bool) -> Self {
        let layer = dom::create("section", "", screen.body());
        dom::set(&layer, "data-stage", name);
        dom::flag(&layer, "data-overlay", is_overlay);
        Self::new(screen, layer, if is_overlay { screen.real_clock() } else { screen.clock() })
    }

    fn new(screen: &Screen, layer: Element, clock: &Clock) -> Self {
        screen.cover_newcomer();
        let layer = screen.graph().insert(layer, None, clock);
        Self {
            screen: screen.clone(),
            clock: clock.clone(),
            layer,
            floor: layer,
            field: None,
            pieces: Cell::new(0),
            whim: RefCell::new(Rng::new(screen.entropy())),
            bus: Bus::new(screen.audio()),
            #[cfg(feature = "bots")]
            view: RefCell::default(),
        }
    }

    /// The screen that this stage is on.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// The clock that times this stage.
    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// A wait that starts now and ends `ms` later on this stage's clock.
    #[cfg_attr(feature = "bots", track_caller)]
    pub fn sleep(&self, ms: u32) -> Sleep {
        self.clock.sleep(ms)
    }

    /// The whole layer as a node, to give it a class or to move it.
    #[inline(always)]
    pub fn layer(&self) -> Node<'_> {
        Node::new(self, self.layer)
    }

    /// Takes the player's devices until the result is dropped. The latest listener gets the input.
    pub fn listen(&self, controls: Controls) -> Input {
        Input::new(self, controls, Default::default(), false)
    }

    /// Adds a style sheet and an SVG file of `<symbol>`s for [`Parent::sprite`], for as long as the
    /// stage lives. The sheet may set the stage's own `--field-inset`, to make room around the square.
    pub fn wear(&self, css: &str, svg: &str) {
        let art = dom::create("div", "art", &self.element());
        dom::set(&art, "aria-hidden", "true");
        art.set_inner_html(svg);
        dom::create("style", "", &art).set_text_content(Some(&strokes::in_plain_numbers(css)));
        // Fitting forces a layout, so it is done only for a sheet that changes the square's room.
        if css.contains("--field-inset") {
            self.screen.fitter().fit_all();
        }
    }

    /// A random number for decoration. Rules use the round's own [`Rng`], so that adding a sparkle
    /// changes no puzzle.
    pub fn whim(&self, range: Range<f32>) -> f32 {
        self.whim.borrow_mut().float(range)
    }

    /// Plays an effect. It overlaps others, never blocks, and stops with the stage.
    pub fn sound(&self, sound: &Sound) {
        self.sound_pitched(sound, 0.0);
    }

    /// Plays an effect some semitones higher or lower.
    pub fn sound_pitched(&self, sound: &Sound, semitones: f32) {
        self.sound_in(0, sound, semitones);
    }

    /// Plays an effect `ms` from now. A sound that is known ahead, such as a beat, can be sent early
    /// to make up for [late speakers](crate::audio::Audio::set_delay).
    pub fn sound_in(&self, ms: u32, sound: &Sound, semitones: f32) {
        // A fast-forward would turn every effect of a scene into one bang.
        const FASTEST_HEARD: f64 = 4.0;
        if self.clock.rate() <= FASTEST_HEARD {
            self.bus.play(sound, semitones, f64::from(ms) / self.clock.rate());
        }
    }

    /// Plays a sound file.
    pub fn clip(&self, clip: &crate::assets::Clip) {
        self.bus.play_clip(clip);
    }

    /// Starts a tone that lasts until the result is dropped.
    pub fn hum(&self, tone: Tone) -> Hum<'_> {
        self.bus.hum(tone)
    }

    /// Gives the game's bot a typed copy of what is drawn, where the DOM is awkward to read. It must
    /// hold nothing that a player cannot see. Does nothing in a shipped build.
    pub fn show<T: Clone + 'static>(&self, _view: &T) {
        #[cfg(feature = "bots")]
        self.view.replace(Some(std::rc::Rc::new(_view.clone())));
    }

    /// The number of a new pickable node.
    pub(crate) fn next_piece(&self) -> u16 {
        self.pieces.replace(self.pieces.get().wrapping_add(1))
    }

    pub(crate) fn seed_whim(&self, seed: u32) {
        self.whim.replace(Rng::stream(seed, 1));
    }

    pub(crate) fn element(&self) -> Element {
        self.layer().element().expect("a stage's layer lives as long as it does")
    }

    #[inline(always)]
    pub(crate) fn floor(&self) -> Node<'_> {
        Node::new(self, self.floor)
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.uncover_others();
        self.field.iter().for_each(|field| self.screen.fitter().unwatch(field));
        self.screen.graph().remove(self.layer);
    }
}

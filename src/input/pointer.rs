//! Mouse, touch and pen.

use super::held::{Contact, Kind, Owner};
use super::hit::piece_at;
use super::taps::FINGER_PX;
use super::{Controls, Device, Event, Hub, Listener, Signal};
use crate::math::{Vec2, vec2};
use crate::{Screen, dom};
use std::rc::Rc;
use web_sys::{Element, MouseEvent, PointerEvent};

fn place(event: &MouseEvent) -> Vec2 {
    vec2(event.client_x() as f32, event.client_y() as f32)
}

/// A browser may aim a touch that just misses every piece at the nearest, and that is kept.
fn pressed_piece(event: &MouseEvent) -> Option<Element> {
    piece_at(place(event)).or_else(|| dom::target(event, "[data-pick]"))
}

impl Hub {
    pub(super) fn pointer_down(&self, screen: &Screen, event: &PointerEvent) {
        let (id, kind, place) = (event.pointer_id(), Kind::of(event), place(event));
        self.note_device(screen, if kind == Kind::Mouse { Device::Mouse } else { Device::Touch });
        if kind == Kind::Mouse {
            screen.note_gesture();
        }
        if event.button() != 0 {
            return;
        }
        let now_ms = screen.real_clock().now();
        self.land(screen, event, now_ms);
        let is_on_signal = dom::target(event, "[data-signal]").is_some();
        if !is_on_signal && self.thumb_down(screen, id, place) {
            return;
        }
        let is_left_over = self.taps.press(now_ms, place) && self.is_in_menu();
        let is_palm = self.contacts.is_palm(kind, now_ms) && !self.is_in_menu();
        self.taps.is_click_void.set(is_left_over);
        if is_left_over {
            self.contacts.with(id, |contact| contact.unclicked = None);
        }
        if is_on_signal || is_palm {
            return self.spend(id);
        }
        let Some(listener) = self.top() else { return };
        if kind == Kind::Pen {
            self.drop_palm(&listener);
        }
        match listener.controls {
            Controls::Menu => listener.finger.set((!is_left_over).then_some(id)),
            Controls::Pick | Controls::Trace => {
                listener.carried.set(None);
                self.press_piece(&listener, id, pressed_piece(event), place);
            }
            _ if listener.finger.get().is_some() => {}
            Controls::Draw if dom::target(event, "[data-pick]").is_some() => {
                self.spend(id);
                listener.traced.set(None);
                self.pick(&listener, pressed_piece(event), place);
            }
            _ => {
                listener.carried.set(None);
                self.press(&listener, id, place);
            }
        }
    }

    fn land(&self, screen: &Screen, event: &PointerEvent, now_ms: u64) {
        let (id, kind, place) = (event.pointer_id(), Kind::of(event), place(event));
        // A primary pointer is the only one of its kind, so the others lifted unheard.
        for lost in self.contacts.all().iter().filter(|it| it.kind == kind && event.is_primary()) {
            self.lose(screen, lost.id);
        }
        // A browser sends no click for a touch that is cancelled, or that is one of several.
        let has_no_click = kind != Kind::Mouse
            && (self.claim_touch(event, place, now_ms) || !self.contacts.all().is_empty());
        let unclicked = dom::target(event, "[data-pick], [data-signal]").filter(|_| has_no_click);
        let owner = Owner::of(self.top().as_ref());
        self.contacts.land(Contact { id, kind, landed: place, place, owner, unclicked });
    }

    /// A pen takes over from a touch, which is the hand that holds it.
    fn drop_palm(&self, listener: &Listener) {
        if let Some(id) = listener.finger.get()
            && self.contacts.with(id, |contact| contact.kind) == Some(Kind::Touch)
        {
            self.spend(id);
            self.let_go();
        }
    }

    fn spend(&self, id: i32) {
        self.contacts.with(id, |contact| contact.owner = Owner::Spent);
    }

    pub(super) fn press(&self, listener: &Rc<Listener>, id: i32, place: Vec2) {
        listener.finger.set(Some(id));
        listener.pressed_in.set(listener.frame());
        listener.assist.take();
        self.send(listener, Event::Press(listener.spot(place)));
    }

    pub(super) fn press_piece(
        &self,
        listener: &Rc<Listener>,
        id: i32,
        piece: Option<Element>,
        place: Vec2,
    ) {
        listener.finger.set(Some(id));
        listener.traced.set(None);
        self.pick(listener, piece, place);
    }

    pub(super) fn pointer_move(&self, screen: &Screen, event: &PointerEvent) {
        let (id, kind, place) = (event.pointer_id(), Kind::of(event), place(event));
        let is_palm = self.contacts.is_palm(kind, screen.real_clock().now());
        let contact = self.contacts.with(id, |contact| {
            contact.place = place;
            contact.clone()
        });
        // While another button is held, the main one goes down and up as a move.
        let is_chord = kind != Kind::Touch && event.button() == 0;
        match (contact.is_some(), event.buttons() & 1 != 0) {
            (false, true) if is_chord => return self.pointer_down(screen, event),
            (true, false) if is_chord => return self.pointer_up(screen, event),
            // The button came up where no listener could hear it.
            (true, false) if event.buttons() == 0 => return self.lose(screen, id),
            _ => {}
        }
        // A thumb that was resting on a button when play began or resumed takes hold as it stirs.
        let is_free_touch = || kind == Kind::Touch && self.owner_of(id).is_none();
        if self.thumb_move(screen, id, Some(place))
            || (is_free_touch() && self.thumb_down(screen, id, place))
        {
            return;
        }
        let Some(listener) = self.top() else { return };
        if contact.is_some_and(|contact| !is_palm && self.stir(&listener, &contact)) {
            return;
        }
        let pressed = listener.finger.get() == Some(id);
        let hovering = listener.finger.get().is_none() && event.is_primary() && !is_palm;
        match listener.controls {
            // A touch keeps its first target, so only its place counts.
            Controls::Trace if pressed => self.pick(&listener, piece_at(place), place),
            Controls::Aim | Controls::Point | Controls::Draw | Controls::Pad if pressed => {
                self.moved(&listener, place);
            }
            Controls::Steer if pressed || hovering => self.moved(&listener, place),
            _ => {}
        }
    }

    pub(super) fn pointer_up(&self, screen: &Screen, event: &PointerEvent) {
        let (id, place) = (event.pointer_id(), place(event));
        // On a touch screen it is the lift that counts as a gesture.
        screen.note_gesture();
        if Kind::of(event) != Kind::Mouse {
            self.taps.lift(screen.real_clock().now(), place);
        }
        self.thumb_move(screen, id, None);
        let unclicked = self.contacts.lift(id).and_then(|contact| contact.unclicked);
        if let Some(button) = unclicked.filter(|it| dom::bounds(it).is_within(FINGER_PX, place)) {
            self.taps.is_click_void.set(true);
            if !self.signal_by(&button) && self.owner_of(id).is_some() {
                self.pick_in_menu(Some(button), place);
            }
        }
        // A menu waits for the click that follows.
        if let Some(listener) = self.owner_of(id).filter(|owner| owner.controls != Controls::Menu) {
            listener.finger.set(None);
            if !listener.controls.picks() {
                self.send(&listener, listener.release(listener.spot(place)));
            }
        }
    }

    pub(super) fn pointer_cancel(&self, screen: &Screen, event: &PointerEvent) {
        self.lose(screen, event.pointer_id());
    }

    fn lose(&self, screen: &Screen, id: i32) {
        self.contacts.lift(id);
        self.thumb_move(screen, id, None);
        if self.owner_of(id).is_some() {
            self.let_go();
        }
    }

    /// If the square has moved under a finger, going on with its drag would make it jump.
    pub(super) fn after_refit(&self) {
        let drags = |top: &Listener| {
            top.pressed.get() && !matches!(top.controls, Controls::Hold | Controls::Tap)
        };
        if let Some(top) = self.top().filter(|top| top.finger.get().is_some() && drags(top))
            && top.pressed_in.get() != top.frame()
        {
            self.let_go();
        }
    }

    pub(super) fn click(&self, screen: &Screen, event: &MouseEvent) {
        // Screen readers click with no press before it.
        let pressless = event.detail() == 0;
        if pressless && event.is_trusted() {
            screen.note_gesture();
        }
        let is_void = self.taps.is_click_void.take() && !pressless;
        if let Some(button) = dom::target(event, "[data-signal]") {
            if !pressless {
                // Or the next Space would press it again.
                let _ = dom::html(&button).blur();
            }
            if !is_void {
                self.signal_by(&button);
            }
            return;
        }
        let piece = dom::target(event, "[data-pick]");
        if !pressless {
            self.pick_in_menu(piece, place(event));
        } else if let Some(listener) = self.top().filter(|listener| listener.controls.picks()) {
            listener.traced.set(None);
            self.pick(&listener, piece, place(event));
        }
    }

    /// Gives a button's signal, and says whether it has one.
    pub(super) fn signal_by(&self, button: &Element) -> bool {
        self.signals.push(match button.get_attribute("data-signal").as_deref() {
            Some("pause") => Signal::Pause,
            Some("mute") => Signal::Mute,
            Some("skip") => Signal::Skip,
            _ => return false,
        });
        true
    }

    /// Ends the press that a menu is waiting on, if it is.
    fn pick_in_menu(&self, piece: Option<Element>, place: Vec2) {
        if let Some(menu) = self.top().filter(|top| top.controls == Controls::Menu)
            && menu.finger.take().is_some()
        {
            menu.traced.set(None);
            self.pick(&menu, piece, place);
        }
    }

    fn owner_of(&self, id: i32) -> Option<Rc<Listener>> {
        self.top().filter(|listener| listener.finger.get() == Some(id))
    }

    fn moved(&self, listener: &Rc<Listener>, place: Vec2) {
        let spot = listener.spot(place);
        if listener.pointer.get() != Some(spot) {
            self.send(listener, Event::Move(spot));
        }
    }

    fn pick(&self, listener: &Rc<Listener>, element: Option<Element>, place: Vec2) {
        if let Some(piece) = element.and_then(|element| listener.piece(&element))
            && listener.traced.replace(Some(piece)) != Some(piece)
        {
            self.send(listener, Event::Pick(piece, listener.spot(place)));
        }
    }
}

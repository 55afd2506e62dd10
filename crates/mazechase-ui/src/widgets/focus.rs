//! Moves the focus around a menu by arrows, wrapping at its ends, and never lets it get lost.

use egui::{Context, Event, FocusDirection, Id, Key, LayerId, Rect, Response, Ui};
use mazechase_audio::Effect;
use mazechase_core::Dir;

use super::cue;
use crate::input::ARROWS;

/// What a widget does with the arrows while it has the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ArrowUse {
    Nothing,
    LeftAndRight,
    Typing,
    /// A box of several lines, which Escape leaves.
    All,
}

#[derive(Clone, Copy)]
struct FocusStop {
    id: Id,
    rect: Rect,
    arrows: ArrowUse,
}

fn stops_of<R>(
    ctx: &Context,
    layer: LayerId,
    act: impl FnOnce(&mut Option<Vec<FocusStop>>) -> R,
) -> R {
    ctx.data_mut(|data| act(data.get_temp_mut_or_default(layer.id)))
}

/// Lets the arrows move the focus to a widget, if it is in a menu.
pub(super) fn register(ui: &Ui, id: Id, rect: Rect, arrows: ArrowUse) {
    if ui.is_enabled() {
        stops_of(ui.ctx(), ui.layer_id(), |stops| {
            stops.as_mut().map(|stops| stops.push(FocusStop { id, rect, arrows }))
        });
    }
}

/// Gives this widget the focus when its menu opens, in place of the first widget.
pub fn focus_first(widget: &Response) {
    stops_of(&widget.ctx, widget.layer_id, |stops| {
        stops.as_mut().map(|stops| stops.sort_by_key(|stop| stop.id != widget.id))
    });
}

/// Has the arrows treat a widget that lies on a larger one as that one's neighbour in its row.
pub fn focus_beside(widget: &Response, larger: Rect) {
    stops_of(&widget.ctx, widget.layer_id, |stops| {
        let own = stops.iter_mut().flatten().filter(|stop| stop.id == widget.id);
        own.for_each(|stop| stop.rect = larger);
    });
}

/// The direction pressed in this frame: an arrow, a pad, or WASD unless the user is typing.
pub fn direction_pressed(ctx: &Context) -> Option<Dir> {
    let typing = ctx.text_edit_focused();
    let letters = [Key::W, Key::A, Key::S, Key::D];
    ctx.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::Key { key, physical_key, pressed: true, modifiers, .. } if !modifiers.any() => {
                let place = physical_key.unwrap_or(*key);
                let letter = letters.iter().position(|&letter| !typing && letter == place);
                ARROWS.iter().position(|arrow| arrow == key).or(letter).map(Dir::from_index)
            }
            _ => None,
        })
    })
}

/// Shows widgets as one menu. The first gets the focus; on a return, the one that last had it.
pub fn menu<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (ctx, layer) = (ui.ctx().clone(), ui.layer_id());
    stops_of(&ctx, layer, |stops| *stops = Some(Vec::new()));
    let result = contents(ui);
    let stops = stops_of(&ctx, layer, Option::take).unwrap_or_default();
    if !stops.is_empty() && ctx.memory(|memory| memory.allows_interaction(layer)) {
        navigate(&ctx, ui.scope_id(), &stops);
    }
    result
}

/// Has the menu in `ui` start from its first widget whenever it comes up anew.
pub(super) fn forget_when_hidden(ui: &Ui) {
    let (menu, pass) = (ui.scope_id(), ui.ctx().cumulative_pass_nr());
    ui.data_mut(|data| {
        let last_shown = std::mem::replace(data.get_temp_mut_or_default::<u64>(menu), pass);
        if last_shown + 1 < pass {
            data.remove::<Id>(menu);
        }
    });
}

fn navigate(ctx: &Context, menu: Id, stops: &[FocusStop]) {
    let find = |id: Option<Id>| stops.iter().find(|stop| Some(stop.id) == id);
    let focused = ctx.memory(|memory| memory.focused());
    let remembered = ctx.data(|data| data.get_temp::<Id>(menu));
    let target = match (find(focused), direction_pressed(ctx)) {
        (Some(from), Some(dir)) if from.arrows != ArrowUse::All => {
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            // WASD skips text fields, since the held letter would then type in one.
            let by_arrow = ctx.input(|input| input.key_pressed(ARROWS[dir as usize]));
            let open = stops.iter().filter(|stop| {
                by_arrow || !matches!(stop.arrows, ArrowUse::Typing | ArrowUse::All)
            });
            let next = neighbour(open, from, dir);
            next.inspect(|_| cue(ctx, Effect::MenuMove)).unwrap_or(from)
        }
        (Some(stop), _) => stop,
        // A stock widget has the focus, and egui moves it. One of ours may have gone in a resize.
        (None, _) if focused.is_some() && focused != remembered => return,
        (None, _) => {
            // On a phone, focus in a text field would bring up the keyboard unasked.
            let touch = ctx.input(|input| input.has_touch_screen());
            // Enter ends the typing in a field, and moves on from it.
            let entered = ctx.input(|input| input.key_pressed(Key::Enter));
            let last = find(remembered).and_then(|stop| {
                match entered && stop.arrows == ArrowUse::Typing {
                    true => neighbour(stops.iter(), stop, Dir::Down),
                    false => Some(stop),
                }
            });
            let mut choices =
                last.into_iter().chain(stops).filter(|stop| stop.arrows != ArrowUse::All);
            choices.find(|stop| !(touch && stop.arrows == ArrowUse::Typing)).unwrap_or(&stops[0])
        }
    };
    ctx.data_mut(|data| data.insert_temp(menu, target.id));
    if focused != Some(target.id) {
        ctx.memory_mut(|memory| memory.request_focus(target.id));
        ctx.request_repaint();
    }
}

/// The nearest stop in a direction, or past the end, the farthest one the other way.
fn neighbour<'a>(
    stops: impl Iterator<Item = &'a FocusStop>,
    from: &FocusStop,
    dir: Dir,
) -> Option<&'a FocusStop> {
    if dir.is_horizontal() && from.arrows != ArrowUse::Nothing {
        return None;
    }
    let (dx, dy) = dir.delta();
    let cost = |stop: &FocusStop| {
        let gap = stop.rect.center() - from.rect.center();
        let same_row = stop.rect.y_range().contains(from.rect.center().y);
        let ahead = gap.x * dx as f32 + gap.y * dy as f32;
        let aside = (stop.rect.left() - from.rect.left()).abs();
        let wrap = if ahead > 0.0 { 0.0 } else { 1e5 };
        (stop.id != from.id && same_row == dir.is_horizontal())
            .then_some(wrap + ahead + if same_row { 0.0 } else { aside / 50.0 })
    };
    let costs = stops.filter_map(|stop| Some((stop, cost(stop)?)));
    costs.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(stop, _)| stop)
}

//! A compiled script at work as a brain.

use std::sync::Arc;

use mazechase_core::{Brain, Choice, Dir, Memory, TextError, View};
use rhai::{AST, CallFnOptions, Dynamic, Engine, Position, Scope};

use crate::call::{CALL, Call};
use crate::engine::{ENGINE, STRICT_PARSER, TRACER};
use crate::values::{self, Answer, ViewHandle};
use crate::{errors, lend};

const ENTRY: &str = "choose";
/// For the statements outside the functions, which run once, when the script is read.
const SETUP_OPERATIONS: u32 = 1000;

pub struct ScriptBrain {
    ast: AST,
    constants: Arc<Scope<'static>>,
    watches_corridors: bool,
    joins_pack: bool,
}

impl ScriptBrain {
    pub fn new(text: &str) -> Result<Self, TextError> {
        let ast = ENGINE.compile(text).map_err(|it| errors::of_parsing(it, text))?;
        if !ast.iter_functions().any(|it| it.name == ENTRY && it.params.len() == 1) {
            return Err(errors::at(Position::START, "a script needs a `fn choose(view) { ... }`"));
        }
        let mut variables = Scope::new();
        let setup = Call::new(Arc::default(), SETUP_OPERATIONS, Memory::default());
        CALL.set(&setup, || ENGINE.run_ast_with_scope(&mut variables, &ast)).map_err(|error| {
            let (place, message) = errors::of_running(*error, SETUP_OPERATIONS);
            errors::at(place, &message)
        })?;
        let mut constants = Scope::new();
        constants.push_constant("view", ViewHandle);
        for (name, _, value) in variables.iter() {
            constants.set_or_push(name, value);
        }
        STRICT_PARSER
            .compile_with_scope(&constants, text)
            .map_err(|it| errors::of_parsing(it, text))?;
        let is_set = |name| constants.get_value(name) == Some(true);
        let (watches_corridors, joins_pack) = (is_set("WATCHES_CORRIDORS"), is_set("JOINS_PACK"));
        Ok(Self { ast, constants: Arc::new(constants), watches_corridors, joins_pack })
    }

    fn run(&self, engine: &Engine, view: &mut View<'_>, call: &Call) -> Answer {
        let options = CallFnOptions::new().eval_ast(false);
        let ask = || {
            engine.call_fn_with_options(options, &mut Scope::new(), &self.ast, ENTRY, (ViewHandle,))
        };
        lend(view, || CALL.set(call, ask))
    }

    /// Rhai gives no place for a wrong answer, nor for a limit that is passed. So the call is made
    /// again, step by step.
    #[cold]
    fn last_place(&self, view: &mut View<'_>, memory: Memory) -> Position {
        let call = Call::new(Arc::clone(&self.constants), view.allowance(), memory);
        _ = self.run(&TRACER, view, &call);
        call.place.get()
    }
}

impl Brain for ScriptBrain {
    fn choose(&self, view: &mut View<'_>, memory: &mut Memory) -> Choice {
        let (rng, call) =
            (*view.rng(), Call::new(Arc::clone(&self.constants), view.allowance(), *memory));
        let choice =
            self.run(&ENGINE, view, &call).and_then(|answer| understand(&answer, view, &call));
        view.report_spent(call.spent.get());
        match choice {
            Ok(choice) => {
                *memory = call.memory.get();
                Choice { pace: call.pace.get(), ..choice }
            }
            Err(error) => {
                let (mut place, message) = errors::of_running(*error, call.allowance);
                *view.rng() = rng;
                if place.is_none() && !view.is_watched() {
                    place = self.last_place(view, *memory);
                    *view.rng() = rng;
                }
                view.fail(errors::at(place, &message))
            }
        }
    }

    fn watches_corridors(&self) -> bool {
        self.watches_corridors
    }

    fn joins_pack(&self) -> bool {
        self.joins_pack
    }
}

fn understand(answer: &Dynamic, view: &View<'_>, call: &Call) -> Answer<Choice> {
    if let Some(target) = values::as_tile(answer) {
        let reason = match target {
            _ if target == view.player_tile() => "aims at the player",
            _ if target == view.corner() => "aims at its corner",
            _ => "aims at the tile that its script gives",
        };
        return Ok(view.steer(target, reason));
    }
    let Some(exit) = values::dir(answer).ok().filter(|&exit| view.exits().contains(exit)) else {
        let exits = Vec::from_iter(view.exits().iter().map(Dir::name));
        let found = values::describe(answer);
        return Err(
            format!("choose must give a tile, or one of the exits {exits:?}, not {found}").into()
        );
    };
    let advice = call.advice.get().filter(|advice| advice.exit == exit);
    Ok(advice.unwrap_or(Choice::new(exit, "takes the exit that its script gives")))
}

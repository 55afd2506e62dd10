//! The one Rhai engine, with its limits and with all that could reach out or run away left out.

use std::sync::LazyLock;

use mazechase_core::Tile;
use rhai::debugger::{DebuggerCommand, DebuggerEvent};
use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicStringPackage, LogicPackage,
    Package,
};
use rhai::{Dynamic, Engine, EvalContext, ImmutableString};

use crate::call::CALL;
use crate::library;
use crate::values::{self, Answer, ViewHandle};

pub const MAX_LIST_ITEMS: usize = 512;
pub const MAX_TEXT_BYTES: usize = 2048;
pub const MAX_CALL_DEPTH: usize = 16;
const MAX_MAP_ITEMS: usize = 128;
const MAX_VARIABLES: usize = 64;
const MAX_FUNCTIONS: usize = 64;
const MAX_NESTING: usize = 48;
/// Rhai counts a copy of a list as one operation, so each use of one costs another for this many items.
const ITEMS_AN_OPERATION: u32 = 4;
/// `eval` and `Fn` make code of text. `curry` and `this` hold or copy data that nothing counts.
/// `try` would show a script the wording of errors, which may change.
const LEFT_OUT: [&str; 7] = ["eval", "Fn", "curry", "this", "try", "catch", "debug"];

pub static ENGINE: LazyLock<Engine> = LazyLock::new(engine);
/// The same, but slower, since it notes the place of each step in the [`Call`](crate::call::Call).
pub static TRACER: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = engine();
    engine.register_debugger(
        |_, debugger| debugger,
        |_, event, _, _, place| {
            if matches!(event, DebuggerEvent::Start | DebuggerEvent::Step) && !place.is_none() {
                CALL.with(|call| call.place.set(place));
            }
            Ok(DebuggerCommand::StepInto)
        },
    );
    engine
});
/// Only for reading a script again, to find the variables that it never defines.
pub static STRICT_PARSER: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = parser();
    engine.set_strict_variables(true);
    engine
});

fn parser() -> Engine {
    let mut engine = Engine::new_raw();
    engine
        .set_max_call_levels(MAX_CALL_DEPTH)
        .set_max_expr_depths(MAX_NESTING, MAX_NESTING)
        .set_max_string_size(MAX_TEXT_BYTES)
        .set_max_array_size(MAX_LIST_ITEMS)
        .set_max_map_size(MAX_MAP_ITEMS)
        .set_max_variables(MAX_VARIABLES)
        .set_max_functions(MAX_FUNCTIONS)
        .set_fail_on_invalid_map_property(true);
    LEFT_OUT.into_iter().for_each(|word| _ = engine.disable_symbol(word));
    engine
}

fn engine() -> Engine {
    let mut engine = parser();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    BasicIteratorPackage::new().register_into_engine(&mut engine);
    BasicArrayPackage::new().register_into_engine(&mut engine);
    BasicStringPackage::new().register_into_engine(&mut engine);
    engine
        .register_type_with_name::<ViewHandle>("view")
        .register_type_with_name::<Tile>("tile")
        .register_type_with_name::<i32>("number")
        .register_fn("+", |left: ImmutableString, right: Dynamic| left + values::text(&right))
        .register_fn("+", |left: i32, right: &str| format!("{left}{right}"))
        .on_print(library::say)
        .on_progress(|_| {
            CALL.with(|call| {
                call.spend(1);
                call.is_overdrawn().then_some(Dynamic::UNIT)
            })
        });
    engine.on_var(|name, _, context| look_up(name, &context));
    library::register(&mut engine);
    engine
}

/// Charges for a variable by its size, and lets every function see the script's constants.
fn look_up(name: &str, context: &EvalContext) -> Answer<Option<Dynamic>> {
    CALL.with(|call| {
        let local = context.scope().get(name);
        let constant = local.is_none().then(|| call.constants.get(name)).flatten();
        call.spend(local.or(constant).map_or(0, values::weight) / ITEMS_AN_OPERATION);
        Ok(constant.cloned())
    })
}

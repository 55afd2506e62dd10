//! The engine, tested through its public face.

mod against_manual;
mod faults;
mod fixture;
mod invariants;
mod manual;
mod modes;
mod rulesets;
mod rush;

//! The engine, tested through its public face.

mod against_manual;
mod battle;
mod capture;
mod coop;
mod faults;
mod fixture;
mod invariants;
mod manual;
mod modes;
mod rulesets;
mod rush;
mod starts;
mod turns;
mod versus;

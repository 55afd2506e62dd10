//! `mazechase manual`: one manual page, with a section for each command.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

pub fn write(program: Command, out: &mut impl Write) -> io::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    program.get_subcommands().try_for_each(|command| write_command(command, out))?;
    page.render_extra_section(out)
}

fn write_command(command: &Command, out: &mut impl Write) -> io::Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|command| write_command(command, out));
    }
    let (page, mut sections) = (Man::new(command.clone()), Vec::new());
    page.render_synopsis_section(&mut sections)?;
    page.render_description_section(&mut sections)?;
    page.render_options_section(&mut sections)?;
    // What would be the sections of its own page become subsections of this one.
    let subsections = String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ");
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    write!(out, ".SH \"{name}\"\n{subsections}")
}

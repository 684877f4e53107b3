//! Writes the icons, manual pages and shell completions of a package, laid out as under `/usr/share`.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap_complete::Shell;
use shark_school::{app, cli};

fn main() -> Result<(), Box<dyn Error>> {
    let share = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder to write to")?);
    let folder = |name: &str| fs::create_dir_all(share.join(name)).map(|()| share.join(name));
    for size in [32, 48, 64, 128, 256] {
        let path = folder(&format!("icons/hicolor/{size}x{size}/apps"))?.join("shark-school.png");
        app::icon(size).ok_or("the icon cannot be drawn")?.save_png(path)?;
    }
    for mut command in [app::definition(), cli::definition()] {
        clap_mangen::generate_to(command.clone(), folder("man/man1")?)?;
        let name = command.get_name().to_owned();
        for (shell, place, file) in [
            (Shell::Bash, "bash-completion/completions", name.clone()),
            (Shell::Fish, "fish/vendor_completions.d", format!("{name}.fish")),
            (Shell::Zsh, "zsh/vendor-completions", format!("_{name}")),
        ] {
            clap_complete::generate(
                shell,
                &mut command,
                &name,
                &mut fs::File::create(folder(place)?.join(file))?,
            );
        }
    }
    Ok(())
}

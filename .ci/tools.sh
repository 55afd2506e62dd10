# shellcheck shell=bash
# Installs what .ci/web and .ci/platforms need, under target/tools where it can.

TOOLS=$PWD/target/tools
PATH=$TOOLS/bin:$PATH

# Builds mazechase and xtask in target/debug as `cargo test` does. Alone, each would have other
# features, and most libraries would be compiled twice.
build_game() {
    cargo test --locked --no-run --quiet
}

# need COMMAND PACKAGE: installs a Debian package unless its command is there.
need() {
    command -v "$1" >/dev/null && return
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$2" >/dev/null
}

# need_from_conda COMMAND PACKAGE: the same for a tool that Debian lacks.
need_from_conda() {
    PATH=$PATH:$TOOLS/$2/bin
    command -v "$1" >/dev/null || micromamba create -qy -p "$TOOLS/$2" -c conda-forge "$2"
}

# need_targets TARGET...: puts a Rust with these standard libraries first on the PATH.
need_targets() {
    local target missing=()
    for target; do
        [ -d "$(rustc --print target-libdir --target "$target")" ] || missing+=("$target")
    done
    if [ ${#missing[@]} = 0 ]; then
        return
    elif ! command -v micromamba >/dev/null; then
        rustup target add "${missing[@]}"
        return
    fi
    # conda-forge's standard libraries work only with its own compiler.
    local version=1.96.0 action=create libraries=()
    for target; do libraries+=("rust-std-$target=$version"); done
    [ -d "$TOOLS/rust" ] && action=install
    micromamba "$action" -qy -p "$TOOLS/rust" -c conda-forge "rust=$version" "${libraries[@]}"
    PATH=$TOOLS/rust/bin:$PATH
}

# The tool's version must equal the crate's.
need_wasm_bindgen() {
    local version
    version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
    [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
        cargo install --quiet wasm-bindgen-cli --version "$version" --locked --debug \
            --bin wasm-bindgen --root "$TOOLS"
}

# What the scripts share. Sourcing it moves to the source root.
# shellcheck shell=bash disable=SC2034

cache=${XDG_CACHE_HOME:-$HOME/.cache}/gradspec
[[ $cache == /* ]] || cache=$PWD/$cache
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# Debian 12's names.
build_packages=(
  ccache cmake g++ ninja-build
  libboost-context-dev libboost-dev libclang-rt-14-dev libcli11-dev
  libfmt-dev libpugixml-dev libyaml-cpp-dev nlohmann-json3-dev
)
test_packages=(chromium git libbenchmark-dev libgmock-dev libgtest-dev python3-venv)
lint_packages=(clang-format git shellcheck)

say() { echo "gradspec: $*" >&2; }

# Installs those of these packages that are missing. A failure is not fatal: the user may have
# them from elsewhere, and the step that needs one says so.
install_packages() {
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ! command -v apt-get >/dev/null; then
    say "this system has no apt-get; make sure that it has the likes of: $*"
    return
  fi
  for package; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0
  say "installing with apt-get: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq || true # One broken source does not spoil the others.
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
    say "going on without them; as root, run: apt-get install ${missing[*]}"
}

environment_names() { awk '/^[a-z]/ { print $1 }' scripts/environments.txt; }

# configure PRESET FOLDER [CMAKE ARGUMENT…]
configure() {
  local preset=$1 folder=$2 fresh=()
  shift 2
  grep -qsx 'CMAKE_GENERATOR:INTERNAL=Ninja' "$folder/CMakeCache.txt" || fresh=(--fresh)
  cmake --preset "$preset" "${fresh[@]}" --log-level=WARNING "$@" >/dev/null
}

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# shellcheck shell=bash disable=SC2034
# What ./run and the scripts beside this one share. They keep to bash 3.2, which macOS has, and so
# do without `set -u`, for which an empty array is an error there.
set -eo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# What an installed engine needs is kept here, since it must outlast the checkout.
data=${XDG_DATA_HOME:-$HOME/.local/share}/roofline-lab
# The tests put a made-up machine under this folder.
system=${ROOFLINE_SYSTEM_ROOT:-}

say() { echo "$*" >&2; }

# The window shows the last line of a set-up that failed, so the cause and the remedy are one line.
fail() { say "$*" && exit 1; }

has() { command -v "$1" >/dev/null; }

# at_least VERSION LEAST compares the first two numbers, and is false for text that has none.
at_least() {
  [[ $1 =~ ^([0-9]+)(\.([0-9]+))? ]] || return 1
  local major=${BASH_REMATCH[1]} minor=${BASH_REMATCH[3]:-0}
  ((major > ${2%.*} || (major == ${2%.*} && 10#$minor >= ${2#*.})))
}

release_of() { "$1" --version 2>/dev/null | sed -nE 's/.*release ([0-9]+\.[0-9]+).*/\1/p'; }

glibc_version() { getconf GNU_LIBC_VERSION 2>/dev/null | sed 's/glibc //'; }

#!/usr/bin/env bash
# Made the results, the list and the state here, with the release's gradspec first on the path.
set -uo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")" || exit
export PYTHONPATH=. PYTHONDONTWRITEBYTECODE=1
rm -rf ./*.json known.yaml state
run=(gradspec run cases.yaml --impl flags.yaml)
fuzz=(gradspec fuzz --impl flags.yaml --no-seeds --seed 1 --state state)

"${run[@]}" --out run-healthy.json
export FLAGS_FAULTS="leaks stays_off"
"${fuzz[@]}" --time 3 --out night-1.json --write-deviations known.yaml
FLAGS_FAULTS+=" crashes" "${run[@]}" --write-deviations known.yaml

# What a user adds to a list.
sed -i -e '/clause: guard.restore-on-error/,/link:/ {
  s|reason: .*|reason: The guard forgets its mode after an error.|
  s|link: .*|link: https://example.org/issues/7\n  versions: ">=1.0, <2"|
}' -e '1i # Ours since 1.0.' known.yaml

FLAGS_FAULTS+=" crashes" "${run[@]}" --deviations known.yaml --out run-known.json
FLAGS_FAULTS=leaks "${fuzz[@]}" --time 0.1 --deviations known.yaml --out night-2.json

# A few programs of the corpus are enough.
corpus=(state/flags/corpus/*.yaml)
rm -f "${corpus[@]:1}"
kept=$(awk '/^- id:/ && ++cases > 12 { exit } { print }' "${corpus[0]}")
echo "$kept" >"${corpus[0]}"

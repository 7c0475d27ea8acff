#!/usr/bin/env bash
# Brings assets/languages/*.po up to date with the source. With a code, such as `it`, it begins
# that catalogue too. With --template it only prints the messages.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

template() {
    {
        find src -name '*.cpp' | LC_ALL=C sort | xargs cat
        sed -n 's/["\\]/\\&/g; s/^[a-z]* = \(.*\)/tr("\1");/p' assets/lessons/exercises.ini
    } | xgettext --language=C++ --from-code=UTF-8 --keyword=tr --keyword=trn:1,2 \
        --keyword=translatable --no-location --add-comments=TRANSLATORS --package-name=hanoi --output=- -
}

if [[ ${1-} == --template ]]; then
    template
    exit
fi
messages=$(mktemp)
trap 'rm -f "$messages"' EXIT
template >"$messages"
for code in "$@"; do
    [[ -e assets/languages/$code.po ]] ||
        msginit --no-translator --locale="$code.UTF-8" --input="$messages" --output="assets/languages/$code.po"
done
for catalogue in assets/languages/*.po; do
    msgmerge --quiet --update --backup=none --no-fuzzy-matching "$catalogue" "$messages"
    msgattrib --no-obsolete --output="$catalogue" "$catalogue"
done

#!/usr/bin/env bash
# Fuzzes each parser for that many seconds, from a few right inputs. tests/run.sh builds the fuzzer.
set -euo pipefail
seconds=${1:-60}

fuzz() {
    local corpus=build-fuzz/corpus/$1 seed count=0
    mkdir -p "$corpus"
    for seed in "${@:2}"; do
        count=$((count + 1))
        printf %s "$seed" >"$corpus/seed$count"
    done
    HANOI_PARSER=$1 build-fuzz/tests/fuzz_parsers -max_total_time="$seconds" -max_len=4096 -timeout=5 \
        -artifact_prefix=build-fuzz/ "$corpus" >build-fuzz/fuzz.log 2>&1 || { tail -40 build-fuzz/fuzz.log && exit 1; }
    echo "$1: $(tail -1 build-fuzz/fuzz.log)"
}

fuzz dates @-1.5 '2038-01-19 03:14' 2038-01-19T03:14:08.25+01:00 'Fri, 26th March 2027 at 5 pm CET' \
    'Fri Mar 26 17:00:00 GMT+1 2027' '5pm on 26.03.2027' 2027年3月26日
fuzz durations 0.25 250ms '1,5 min' '1 week and 2d 1h30' '1:30 h' PT1H '1,000,000.5 ms' '1/2 s' 1h½
fuzz numbers 1,000,000 '1 000' 1.5E+06 1,00,000
fuzz colours 'light blue, rgb(1, 2, 3) hsl(120deg 50% 50% / 1) #123'
fuzz hours always 'Mon-Fri 07:00-22:00, Sat 22:00-02:00' 'Mo-Fr 08:00-12:00,13:00-17:00; Su,PH off' \
    '9am to 5 p.m. weekdays except Wed, closed noon-1pm' 'daily except Sun between 9 and 17' \
    '24/7 except 1-5am' '8-12, 1-5pm, Mon-Thu; 9-13 Fri (closed for lunch 12-1), but Sat, Sun off'
fuzz days '2026-12-24..2027-01-03, 12-25; Monday, March 1, 2027 to 3 May 2027' \
    '2026-12-24 (Thu) - 2027-01-03 (Sun) & 1 May (week 17)'
fuzz pictures $'\xff\xd8\xff\xe1\x01\x01Exif' $'\x89PNG IEND' 'GIF89a;' 'RIFF1234WEBPVP8X' BM '<svg></svg>'
fuzz notices '2027-03-20..2027-03-26 open day.txt' '26.03.2027 to 27.03.2027_seminar.png' \
    '2027-03-20-26 until 24 December 2026 14.03.22.jpg'
fuzz texts $'Open day\r\nhttps://example.org/a\r\nwww.example.org' $'Talks\nMon\t"Knots,\nlinks"\t101\n\t\tTea'
fuzz links 'https://example.org/hanoi/?mode=learn&title=Zoë' www.example.org
fuzz progress $'format = 1\ndone = halfway, memory\n'
fuzz places 52.5,13.4 '33.9° S 151.2° E'
fuzz playlists 'monks 3min, solve (1,5 min); learn then scores'
fuzz initials "$(cat assets/kiosk/blocked-initials.txt)"
fuzz configuration "$(sed 's/^# \([a-z-]* =\)/\1/; /^#/d' assets/kiosk/hanoi.conf)" \
    $'size = 800x600\nmove = 3\nposition = "ABC" ; x\r\n[monks]\nlegend = hanoi\nsince = @5'
fuzz themes "$(cat assets/themes/gold.theme)" $'based-on = paper\ndisks = #123\ndisk-pattern = odd-even'

#!/usr/bin/env bash
# Redraws the manual's pictures. Needs `sandtable`, poppler and ImageMagick on the PATH.
set -euo pipefail
out=$(cd "$(dirname "$0")" && pwd)
cd "$(mktemp -d)"
sheet() { name=$1; shift; montage -font DejaVu-Sans "$@" - | convert - -strip +dither -colors 128 "PNG8:$out/$name.png"; }

echo '(board: (tiling: Square, shape: Rect(cols: 3, rows: 3)))' >squares.ron
sandtable compare squares.ron --points 5 --bands 3 --dpi 90 -o rules.png
sheet rules rules.png -geometry +0+0
sandtable compare triangle-skirmish --points 7 --rule edge-1-corner-2 --rule diagonal-exact --heat --dpi 140 -o heat.png
sheet heat heat.png -geometry +0+0
sandtable export square-battle --unit Battery --legend --dpi 36 -o arc.png
sheet arc arc.png -geometry +0+0

boards=()
for tiling in Triangle Square HexFlat HexPointy Brick Cairo Pentagon15 \
    'Uniform("'{4.8.8,3.6.3.6,3.4.6.4,3.12.12,4.6.12,3.3.3.4.4,3.3.4.3.4,3.3.3.3.6}'")' 'Triangle, play_on: Corners'; do
    cols=$([[ $tiling == Triangle* ]] && echo 15 || echo 9)
    echo "(board: (tiling: $tiling, shape: Rect(cols: $cols, rows: 8)),
           units: [(name: \"A\", side: \"Blue\", symbol: Infantry, at: \"center\", allowance: 3)])" >board.ron
    sandtable export board.ron --unit A --dpi 70 -o "board${#boards[@]}.png"
    boards+=(-label "$tiling" "board${#boards[@]}.png")
done
for sample in cairo-market area-campaign turned-grid; do
    sandtable export $sample --units --dpi 50 -o $sample.png
    boards+=(-label $sample $sample.png)
done
sheet gallery "${boards[@]}" -pointsize 14 -tile 4x -geometry 320x270+4+4

sandtable sheet square-battle --dpi 120 -o sheet.png
convert sheet.png -strip -quality 86 "$out/sheet.jpg"

sandtable export hex-battle -o poster.pdf
pdftoppm -png -r 55 -f 1 -l 10 poster.pdf poster
sheet poster poster-01.png poster-10.png -background '#ddd' -geometry +10+10
styles=()
for style in atlas color ink-saver lines corners; do
    sandtable export triangle-skirmish --style $style --labels off --dpi 40 -o $style.png
    styles+=(-label $style $style.png)
done
sheet styles "${styles[@]}" -pointsize 14 -tile 5x -geometry 280x254+4+4
cat >atlas.ron <<'END'
(style: Atlas, board: (tiling: HexFlat, shape: Rect(cols: 16, rows: 6)),
 terrain: [(name: "light woods", symbol: 'a'), (name: "heavy woods", symbol: 'b'), (name: "pines", symbol: 'c'),
     (name: "orchard", symbol: 'd'), (name: "marsh", symbol: 'e'), (name: "shoal", symbol: 'f'), (name: "sea", symbol: 'g'),
     (name: "mountain", symbol: 'h'), (name: "hill", symbol: 'i'), (name: "town", symbol: 'j'), (name: "ruins", symbol: 'k'),
     (name: "fields", symbol: 'l'), (name: "snow", symbol: 'm'), (name: "desert", symbol: 'n'), (name: "scrub", symbol: 'o'),
     (name: "space", symbol: 'p'), (name: "asteroids", symbol: 'q'), (name: "cloud", symbol: 'r')],
 map: ["aabb..cchhmm.ppp", "aabb.cchhhmm.pqq", "dd..ii..rr...qqp", "lljj.ii..oonn...", "lljjk.eeffonnn..", "..j..eefggggnn.."])
END
sandtable export atlas.ron --legend --dpi 75 -o atlas.png
sheet atlas atlas.png -geometry +0+0
cat >ground.ron <<'END'
(board: (tiling: HexFlat, shape: Rect(cols: 7, rows: 4)),
 terrain: [(name: "woods", symbol: 'w', cost: 2, blocks_sight: true)],
 map: ["ww.....", ".......", "....www", ".....ww"],
 heights: [".......", ".......", ".1111..", "123221."],
 borders: [
     (name: "river", impassable: true, between: [((0, 1), (1, 0)), ((1, 0), (1, 1)), ((1, 0), (2, 1)), ((2, 0), (2, 1)), ((2, 1), (3, 0)),
         ((3, 0), (3, 1)), ((3, 0), (4, 1)), ((4, 0), (4, 1)), ((4, 1), (5, 0)), ((5, 0), (6, 1)), ((6, 0), (6, 1)), ((0, 0), (0, 1))]),
     (name: "ford", extra: 1, between: [((5, 0), (5, 1))]),
     (name: "cliff", impassable: true, one_way: true, between: [((1, 1), (1, 2)), ((0, 2), (1, 2))]),
 ],
 roads: [(name: "road", cost: 0.5, through: [(3, 0), (3, 1), (4, 2)])],
 wind: (from: 315))
END
for style in color ink-saver; do sandtable export ground.ron --style $style --legend --dpi 70 -o ground-$style.png; done
sheet ground ground-color.png ground-ink-saver.png -geometry +4+4
strip=(river-crossing --only Blue --size 22 --backs fold --paper 182x50 --margin 3 --dpi 130)
sandtable counters "${strip[@]}" -o nato.png
sandtable counters "${strip[@]}" --look blocks --reduced -o blocks.png
sandtable counters river-crossing --only Hussars --markers --size 22 --paper 182x50 --margin 3 --dpi 130 -o markers.png
sheet counters nato.png blocks.png markers.png -tile 1x -geometry +0+0
sandtable counters square-battle --backs fold --copies 2 --paper 210x297 --dpi 70 -o counters.png
sandtable terrain-tiles triangle-skirmish --dpi 70 -o terrain.png
sandtable aid square-battle --dpi 70 -o aid.png
sheet pieces counters.png terrain-1.png aid-1.png -background '#ddd' -tile 3x -geometry 460x650+8+8

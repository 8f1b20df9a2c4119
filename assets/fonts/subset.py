"""Cuts the four serif faces down from Vollkorn: python3 subset.py FOLDER_OF_VOLLKORN. Needs fonttools."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

STYLES = ["Regular", "Italic", "SemiBold", "SemiBoldItalic"]
LATIN = "20-7e,a0-17f,18f,1a0-1a1,1af-1b0,218-21b,259,2bb-2bc,300-30c,323,326-328,1e00-1eff"
GREEK_AND_CYRILLIC = "384-3ce,400-45f,490-493,49a-49b,4a2-4a3,4ae-4b3,4ba-4bb,4d8-4d9,4e8-4e9"
SIGNS = "2009,2010-2026,202f,2030-2033,2039-203a,2044,20ac,2116,2122,2153-2154,215b-215e,2190-2193,2212,221e,2248,2260,2264-2265"

for style in STYLES:
    name = f"Vollkorn-{style}.ttf"
    font = TTFont(Path(sys.argv[1]) / name, recalcTimestamp=False)

    # Figures of one height and width, for cell numbers and tables.
    for table in font["cmap"].tables:
        for code in range(ord("0"), ord("9") + 1):
            table.cmap[code] = table.cmap[code].split(".")[0] + ".tf"

    # The line of DejaVu Sans, so that the window puts both on one baseline.
    metrics = font["OS/2"]
    font["hhea"].ascent = metrics.sTypoAscender = 928
    font["hhea"].descent = metrics.sTypoDescender = -236

    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern", "mark"], name_IDs=[*range(7), 13, 14], notdef_outline=True))
    cutter.populate(unicodes=subset.parse_unicodes(",".join([LATIN, GREEK_AND_CYRILLIC, SIGNS])))
    cutter.subset(font)
    font.save(Path(__file__).parent / name)

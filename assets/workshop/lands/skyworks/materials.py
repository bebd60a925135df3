"""The ramps of the Skyworks' materials. The first colour of each is its outline."""

from ...toolkit.palette import WHITE, hazed, hex_ramp, mix

MARBLE = hex_ramp("2e2b4f 5f5a8c 8a84b0 ada6c8 cfc7db ede4e4 fffdf4")
BRASS = hex_ramp("45283a 84512f bd8238 eab54e fff0a0")
VERDIGRIS = hex_ramp("1c4650 2a7478 46a89c 92dcc4")
IRON = hex_ramp("1e1833 2e2b4f 474a73 6a749b")
IVY = hex_ramp("1c4650 2b7560 4fa56a 98d67c")
PALE_MARBLE = MARBLE[1:]
OLD_BRASS = (mix(BRASS[0], MARBLE[1], 0.55), *hazed(BRASS[1:], MARBLE[2], 0.22))
POLISHED_GREEN = (*VERDIGRIS, mix(VERDIGRIS[3], WHITE, 0.5))
JOINT = mix(MARBLE[2], MARBLE[3], 0.45)  # the line between two stones

# The Skyworks' sketches use these letters in place of the common palette's.
MATERIAL_LETTERS = {
    **dict(zip("0123456", MARBLE, strict=True)),
    **dict(zip("ABCDE", BRASS, strict=True)),
    **dict(zip("stuv", VERDIGRIS, strict=True)),
    **dict(zip("GHIJ", IVY, strict=True)),
}

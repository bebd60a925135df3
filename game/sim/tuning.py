"""Every figure of the movement, in pixels and seconds, or in ticks where the name says so.

Changing one changes what stored replays do.
"""

from math import sqrt

RATE = 60
DT = 1 / RATE
DIAGONAL = sqrt(0.5)  # the share of a slanting speed that is along each axis

WIDTH, HEIGHT = 10, 14  # of the hero's body, and of the enemies' as far as walls go

RUN = 180
RUN_ACCELERATION = 2000
OVERSPEED_BRAKE = 800  # while faster than a run and still steering that way
AIR_CONTROL = 0.65
ICE_CONTROL = 0.14

GRAVITY = 1800
FLOAT_BELOW = 80  # gravity is halved below this vertical speed while jump is held
MAX_FALL = 320

JUMP = 210
JUMP_HOLD_TICKS = 12
COYOTE_TICKS = 6
BUFFER_TICKS = 6
CORNER_CORRECTION = 8

WALL_SLIDE = 70
WALL_JUMP = 260
WALL_REACH = 6
WALL_LOCK_TICKS = 10

DASH = 480
DASH_END = 320
DASH_END_UP = 0.75
DASH_TICKS = 9
DASH_REST_TICKS = 15  # from the start of one to the next

CLIMB = 90
CLIMB_SIDEWAYS = 60
LADDER_GRIP = 4  # a ladder is held from this far below the top of the head

GROUND_FLOW = 0.6  # the share of a sideways flow of air that he feels on his feet
LIFT = 1500  # the acceleration by which rising air takes him to its own speed
DIVE = 130  # down through rising air, while down is held
DOWN_FLOW = 0.5  # the share of a downward flow that is taken off a jump

SWIM = 115
SWIM_ACCELERATION = 760
WATER_DRAG = 520  # while faster than he swims, and still steering that way
BUOYANCY = 48  # the speed at which he rises when left alone
PLUNGE = 0.8  # the share of his speed that he keeps as he enters
FLOAT_DEPTH = 3  # of his middle, at which he rests
FLOAT_SPRING = 9  # speed toward that depth, for each pixel that he is off it
HOP_DEPTH = 10  # above which a jump takes him out
HOP = 360
STROKE = 235
STROKE_TICKS = 20
SWIM_DASH_REST_TICKS = 40
BREACH_TICKS = 20  # from the start of a dash, within which leaving the water throws him
BREACH_UP = 580
BREACH_SLANT = 340, 500  # across and up
BREACH_LEVEL = 420, 260

STOMP_BOUNCE = 260
STOMP_SLACK = 6  # how far into an enemy's top the feet may already be
DEATH_TICKS = 36
TRAVEL_TICKS = 24  # through a portal; he arrives halfway through them
FALL_OUT = 32  # below the level

CRUMBLE_TICKS = 30
RETURN_TICKS = 150  # crumbled rock, dash refills and flyers come back after this

"""Every figure of the movement, in pixels and seconds, or in ticks where the name says so.

Changing one changes what stored replays do.
"""

RATE = 60
DT = 1 / RATE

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

STOMP_BOUNCE = 260
STOMP_SLACK = 6  # how far into an enemy's top the feet may already be
DEATH_TICKS = 36
FALL_OUT = 32  # below the level

CRUMBLE_TICKS = 30
RETURN_TICKS = 150  # crumbled rock, dash refills and flyers come back after this

"""The network's fixed dimensions, shared by the compiler and by training."""

# Of DeBERTa-large's 24 layers, the top five only carry the answer to the first token.
DEPTH = 19
STORY_DEPTH = DEPTH - 1  # no probe would see what the last layer did to the story
FIRST_ADAPTED = 6
# From this layer on, a probe's attention is drawn to the lines that a pointer picks for it.
FIRST_FOCUSED = 12
FOCUS_FLOOR, FOCUS_LIFT, FOCUS_SCALE = -6.0, 2.0, 10.0
HIDDEN = -1e4  # added to the score of what a probe may not see
POINTER_SCALE = 3 / 16
HEAD_SIZE = 64
EPSILON = 1e-7
# Without VNNI, x86 adds pairs of products in 16 bits, which full 8-bit weights would overflow.
WEIGHT_LIMIT = 63
LINEARS = {
    "qkv": [f"attention.self.{name}_proj" for name in ("query", "key", "value")],
    "mix": ["attention.output.dense"],
    "up": ["intermediate.dense"],
    "down": ["output.dense"],
}

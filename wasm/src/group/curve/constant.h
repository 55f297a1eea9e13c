/* The constants of a curve's equation. */
#ifndef GROUP_CURVE_CONSTANT_H
#define GROUP_CURVE_CONSTANT_H

/* In a binary field, a and b are written a2 and a6. An Edwards curve's c scales both axes. */
typedef enum { CONSTANT_A, CONSTANT_B, CONSTANT_C, CONSTANT_D, CONSTANT_COUNT } Constant;

#endif

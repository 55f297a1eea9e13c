/* Plain UTF-8 text as LaTeX source that pdflatex compiles without any package. */
#ifndef REPORT_LATEX_TEXT_H
#define REPORT_LATEX_TEXT_H

#include "support/text.h"

/* Widths are upper bounds, in tenths of a point, for 8-point Computer Modern. */
constexpr int LATEX_DIGIT_WIDTH = 43;

/* Appends the text from `start` to `end`. A character that the base fonts lack is shown by its code
 * point, as "[U+4E2D]". */
void latex_write_text(Text *latex, const char *start, const char *end);
/* The same for running text, in which a long word may break. */
void latex_write_paragraph(Text *latex, const char *start, const char *end);

/* Returns the width of `text`, or `max_width` if that is less. */
int latex_measure_text(const char *text, int max_width);
/* Returns the end of the first line of `text` in a column of `max_width`: after a space if one
 * fits, and after one character at least. */
const char *latex_find_line_end(const char *text, int max_width);

#endif

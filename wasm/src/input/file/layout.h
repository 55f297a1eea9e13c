/* Decides from a file's first lines where its scalars are; docs/batches.md gives the rules. */
#ifndef INPUT_FILE_LAYOUT_H
#define INPUT_FILE_LAYOUT_H

#include "input/file/sample.h"

constexpr int MAX_FILE_COLUMNS = 4096;

typedef struct {
    Separator separator;
    int header_line; /* 0 if there is none; the lines above it are titles */
    Row header;
    int width, min_width; /* the most and the fewest cells of a data row */
    int columns[2], column_count;
    int label_column; /* -1 if there is none; a scalar's own column for `name = value` */
} FileLayout;

/* `samples` holds the same lines split by each separator up to SEPARATOR_NONE; a separator that
 * does not occur in them may have no rows. Throws if the file can be read in two ways, naming the
 * setting that decides. */
FileLayout file_detect_layout(Context *context, FileSample samples[], const FileSettings *settings);

#endif
